// The board's colours. The core says which colour and shade a cell has; this says what they look like.

import { mapValues, range } from "es-toolkit";

/** As many as the core's `SHADES`. */
const SHADES = 16;

/**
 * There are as many `regions` as the core's `COLOURS`. Any two are clearly unlike, under colour blindness too; a test
 * holds them to that. `land` is for cells with no region, from the lowest to the highest. `farLand` is for cells too
 * small to carry a number, so it can be strong enough for its shades to show as contours.
 */
// biome-ignore format: a line for each list
const COLOURS = {
  light: {
    regions: ["#ffe071", "#9cc8fc", "#c4e1b5", "#ffa6a9", "#a7a2ff", "#93eeff", "#c8cc59", "#2cdecb", "#c3a968", "#00b9c9"],
    land: ["#c3d8c0", "#e3e6c8", "#eee3c8", "#dfc6ab", "#cdaf9c"],
    farLand: ["#5fae8a", "#9fd08f", "#f3efa6", "#f0c184", "#c58f6e", "#f5ebe6"],
    paper: "#ffffff",
    ink: "#1c2130",
    faint: "#5d6475",
    gridLine: "#ffffff90",
    shadow: "#2a22401f",
    brink: "#343b4c80",
    outline: "#343b4c",
    ladder: "#763c0b",
    free: "#146c3c",
    active: "#c26a00",
    activeFill: "#ffd166",
    refused: "#c0262d",
    pointed: "#1d4ed8",
  },
  dark: {
    regions: ["#675300", "#3372bf", "#006c4d", "#8d5077", "#363489", "#8a2a12", "#005059", "#644899", "#700e37", "#6c7447"],
    land: ["#24332e", "#353d32", "#474436", "#574a3e", "#66554d"],
    farLand: ["#173f3a", "#2f6644", "#75763b", "#8a6238", "#70443a", "#9a8d8a"],
    paper: "#1b1e26",
    ink: "#ffffff",
    faint: "#a3aab9",
    gridLine: "#1b1e2670",
    shadow: "#00000045",
    brink: "#e3e6ee70",
    outline: "#e3e6ee",
    ladder: "#f5d0a0",
    free: "#86e0a8",
    active: "#ffc14d",
    activeFill: "#7a4f00",
    refused: "#ff8f8f",
    pointed: "#8fc1ff",
  },
};

/** @typedef {ReturnType<typeof themeOf>} Theme */

/** Red, green and blue. @param {string} hex */
export const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** A colour as one element of a `Uint32Array` over an image's bytes. @param {number[]} rgb */
const packed = (rgb) => new Uint32Array(Uint8Array.of(...rgb, 255).buffer)[0];

/** @param {string} hex */
export const pixelOf = (hex) => packed(channels(hex));

/** @param {number[]} from @param {number[]} to @param {number} fraction */
export const blend = (from, to, fraction) => from.map((at, i) => Math.round(at + (to[i] - at) * fraction));

/** The pixel of each shade along some colours. @param {string[]} colours */
const shades = (colours) =>
  range(SHADES).map((step) => {
    const at = (step / (SHADES - 1)) * (colours.length - 1);
    return packed(blend(channels(colours[Math.floor(at)]), channels(colours[Math.ceil(at)]), at % 1));
  });

/** `pixels` and `farPixels` are palettes for the core's raster. @param {string} name @param {typeof COLOURS.light} colours */
export function themeOf(name, colours) {
  const regions = colours.regions.flatMap((colour) => Array(SHADES).fill(pixelOf(colour)));
  const [pixels, farPixels] = [colours.land, colours.farLand].map((land) =>
    Uint32Array.of(...regions, ...shades(land)),
  );
  return { ...colours, name, pixels, farPixels };
}

export const THEMES = mapValues(COLOURS, (colours, name) => themeOf(name, colours));
