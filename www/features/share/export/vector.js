// Paper that gives an SVG drawing. svgcanvas knows no Path2D, so a path is kept as its calls and made again on use.

import { chunk } from "es-toolkit";
/** @import { Paper } from "./paper.js" */
// @ts-expect-error: it has no declarations.
import { Context } from "svgcanvas";

/** @returns {Path2D} */
function recordedPath() {
  /** @type {[string | symbol, unknown[]][]} */
  const calls = [];
  const record =
    (/** @type {string | symbol} */ name) =>
    (/** @type {unknown[]} */ ...values) =>
      calls.push([name, values]);
  return /** @type {any} */ (new Proxy({}, { get: (_, name) => (name === "calls" ? calls : record(name)) }));
}

/** @param {number} width @param {number} height @param {string} colour @returns {Paper & { text: () => string }} */
export function vectorPaper(width, height, colour) {
  const context = new Context({ width, height });
  for (const paint of ["fill", "stroke"]) {
    context[paint] = (/** @type {{ calls: [string, unknown[]][] } | undefined} */ path) => {
      if (path) context.beginPath();
      for (const [name, values] of path?.calls ?? []) context[name](...values);
      Context.prototype[paint].call(context);
    };
  }
  // A raster of one pixel a cell becomes a square for each.
  context.drawImage = (
    /** @type {HTMLCanvasElement} */ raster,
    /** @type {number[]} */ ...[left, top, cols, rows, x, y, across]
  ) => {
    const [pixels, side] = [raster.getContext("2d")?.getImageData(left, top, cols, rows).data ?? [], across / cols];
    for (const [i, [red, green, blue, alpha]] of chunk([...pixels], 4).entries()) {
      context.fillStyle = `rgb(${red},${green},${blue})`;
      if (alpha) context.fillRect(x + (i % cols) * side, y + Math.floor(i / cols) * side, side, side);
    }
  };
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  return { context, newPath: recordedPath, text: () => context.getSerializedSvg() };
}
