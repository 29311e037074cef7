// Colour arithmetic for tests. A colour is [red, green, blue] from 0 to 255.

import {
  clampRgb,
  differenceEuclidean,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  wcagContrast,
} from "culori";

const rgb = ([r, g, b]) => ({ mode: "rgb", r: r / 255, g: g / 255, b: b / 255 });

/** The distance in OKLab, where about 0.02 is just noticeable. */
export const distance = (a, b) => differenceEuclidean("oklab")(rgb(a), rgb(b));

export const CLEARLY_DIFFERENT = 0.07;

export const contrast = (colour, css) => wcagContrast(rgb(colour), css);

export const fromHex = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

const seenThrough = (filter) => (colour) => {
  const { r, g, b } = clampRgb(filter(rgb(colour)));
  return [r, g, b].map((channel) => 255 * channel);
};

/** How a colour looks with one kind of cone missing altogether. */
export const COLOUR_BLINDNESS = {
  protanopia: seenThrough(filterDeficiencyProt(1)),
  deuteranopia: seenThrough(filterDeficiencyDeuter(1)),
  tritanopia: seenThrough(filterDeficiencyTrit(1)),
};
