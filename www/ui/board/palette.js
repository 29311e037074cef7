// The board's colours. The core says which colour and shade a cell has; this says what they look like.

import { mapValues, range } from "es-toolkit";

/** As many as the core's `SHADES`. */
const SHADES = 16;

/**
 * Each ground is a pair: its lowest and its highest shade. There are as many as the core's `COLOURS`, and then the
 * one for cells with no region. Any shade of one is clearly unlike any shade of another, and stays apart from it
 * under colour blindness; a test holds them to that.
 */
const COLOURS = {
  light: {
    grounds: [
      ["#86eba6", "#6fde96"],
      ["#a9c1fd", "#99b3f2"],
      ["#e8bad3", "#ddaac5"],
      ["#fffd8e", "#f6ef76"],
      ["#b08aeb", "#a37be1"],
      ["#fdb561", "#f2a549"],
      ["#c5fffe", "#b2f4f2"],
      ["#9a9b00", "#8c8e00"],
      ["#5da2ae", "#4796a3"],
      ["#fd8772", "#f27562"],
      ["#f7f6f2", "#cfccc3"],
    ],
    paper: "#ffffff",
    ink: "#1c2130",
    faint: "#5d6475",
    gridLine: "#ffffffb0",
    outline: "#343b4c",
    ladder: "#763c0b",
    active: "#c26a00",
    activeFill: "#ffd166",
    refused: "#c0262d",
    pointed: "#1d4ed8",
  },
  dark: {
    grounds: [
      ["#40743d", "#488346"],
      ["#284898", "#2f53ac"],
      ["#964066", "#a84973"],
      ["#7b6800", "#897500"],
      ["#4c0b73", "#591885"],
      ["#8e2900", "#a03300"],
      ["#187287", "#1f8096"],
      ["#3f4f33", "#495b3b"],
      ["#122b4c", "#16375a"],
      ["#5d0001", "#6d0609"],
      ["#23262e", "#484c57"],
    ],
    paper: "#1b1e26",
    ink: "#ffffff",
    faint: "#a3aab9",
    gridLine: "#1b1e2690",
    outline: "#e3e6ee",
    ladder: "#f5d0a0",
    active: "#ffc14d",
    activeFill: "#7a4f00",
    refused: "#ff8f8f",
    pointed: "#8fc1ff",
  },
};

/** @typedef {ReturnType<typeof themeOf>} Theme */

/** Red, green and blue. @param {string} hex */
export const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** A colour as one element of a `Uint32Array` over an image's bytes. @param {string} hex */
export const pixelOf = (hex, opacity = 1) => new Uint32Array(Uint8Array.of(...channels(hex), 255 * opacity).buffer)[0];

/** The colour a `fraction` of the way through a ground's shades. @param {string[]} ground @param {number} fraction */
function shade(ground, fraction) {
  const [low, high] = ground.map(channels);
  return low.map((from, channel) => Math.round(from + (high[channel] - from) * fraction));
}

/** `pixels` has every shade of every ground, for the core's raster. @param {string} name @param {typeof COLOURS.light} colours */
export function themeOf(name, colours) {
  const shades = (/** @type {string[]} */ ground) =>
    range(SHADES).map((step) => [...shade(ground, step / (SHADES - 1)), 255]);
  return {
    ...colours,
    name,
    chips: colours.grounds.map((ground) => `rgb(${shade(ground, 0.5)})`),
    pixels: new Uint32Array(Uint8Array.from(colours.grounds.flatMap(shades).flat()).buffer),
  };
}

export const THEMES = mapValues(COLOURS, (colours, name) => themeOf(name, colours));
