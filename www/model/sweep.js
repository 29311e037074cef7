// The answer for every height of one grid.

/** @import { Problem } from "#core" */
/** @import { Grid } from "./cells.js" */
import { HeightSweep } from "#core";
import { latest } from "./latest.js";

const sweepOfCells = latest(
  (/** @type {Problem["cells"]} */ cells, /** @type {number} */ rows, /** @type {number} */ cols) =>
    new HeightSweep({ rows, cols, cells, height: 0 }),
);

/** Made when first asked for, and kept until another grid's is. @param {Grid} grid */
export const sweepOf = ({ cells, rows, cols }) => sweepOfCells(cells, rows, cols);

/** Several parts of one render ask for the same height. */
export const solutionAt = latest(
  (/** @type {Problem} */ problem, /** @type {number} */ height) =>
    sweepOf(problem).solutions(Uint32Array.of(height))[0],
);
