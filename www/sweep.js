// The answer for every height of one grid.

/** @import { Problem } from "#core" */
import { HeightSweep } from "#core";

/** @type {{ cells: Problem["cells"], sweep: HeightSweep } | undefined} */
let latest;

/** Made when first asked for, and kept until another grid's is. @param {Problem} problem */
export function sweepOf(problem) {
  if (latest?.cells !== problem.cells) {
    const sweep = new HeightSweep(problem);
    latest?.sweep.free();
    latest = { cells: problem.cells, sweep };
  }
  return latest.sweep;
}

/** @param {Problem} problem @param {number} height */
export const solutionAt = (problem, height) => sweepOf(problem).solutions(Uint32Array.of(height))[0];
