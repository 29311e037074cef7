// The board's colours. The core says which colour and shade a cell has; this says what they look like.

/** As many as the core's `SHADES`. */
const SHADES = 16;

/**
 * Each ground is a pair: its lowest and its highest shade. There are as many as the core's `COLOURS`, and then the
 * one for cells with no region. Any shade of one is clearly unlike any shade of another; a test holds them to that.
 */
export const THEMES = {
  light: {
    grounds: [
      ["#82e3ad", "#6bd69d"],
      ["#a0c8fb", "#90baf0"],
      ["#ffc0d7", "#f4b0c9"],
      ["#fff294", "#f1e47d"],
      ["#be96eb", "#b187e1"],
      ["#fdad6a", "#f29d53"],
      ["#b6fcff", "#a3eff3"],
      ["#97b345", "#89a527"],
      ["#44abc8", "#239ebd"],
      ["#e9787e", "#de666e"],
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
      ["#1c6e3c", "#237d45"],
      ["#23569e", "#2a62b2"],
      ["#97376b", "#a94078"],
      ["#756508", "#83720e"],
      ["#512378", "#5e2d8a"],
      ["#933c06", "#a5460d"],
      ["#166f78", "#1d7d87"],
      ["#2d4208", "#374e11"],
      ["#003b4e", "#01475c"],
      ["#650b1c", "#761525"],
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

/** @typedef {keyof typeof THEMES} ThemeName */
/** @typedef {(typeof THEMES)[ThemeName]} Theme */

/** Red, green and blue. @param {string} hex */
export const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

/** The colour a `fraction` of the way through a ground's shades. @param {string[]} ground @param {number} fraction */
function shade(ground, fraction) {
  const [low, high] = ground.map(channels);
  return low.map((from, channel) => Math.round(from + (high[channel] - from) * fraction));
}

/** @param {ThemeName} theme @param {number} colour */
export const chipColour = (theme, colour) => `rgb(${shade(THEMES[theme].grounds[colour], 0.5)})`;

/** Every shade of every ground, as the pixels that the core's raster is made of. @param {ThemeName} theme */
export function rasterPalette(theme) {
  const bytes = THEMES[theme].grounds.flatMap((ground) =>
    Array.from({ length: SHADES }, (_, step) => [...shade(ground, step / (SHADES - 1)), 255]).flat(),
  );
  return new Uint32Array(Uint8Array.from(bytes).buffer);
}
