// The answer for every height of one grid.

/** @import { Problem, Solution } from "#core" */
import { HeightSweep } from "#core";

/** @type {{ cells: Problem["cells"], sweep: HeightSweep, solutions: Map<number, Solution> } | undefined} */
let latest;

/** Made when first asked for, and kept until another grid's is. @param {Problem} problem */
export function sweepOf(problem) {
  if (latest?.cells !== problem.cells) {
    const sweep = new HeightSweep(problem);
    latest?.sweep.free();
    latest = { cells: problem.cells, sweep, solutions: new Map() };
  }
  return latest.sweep;
}

/** Several parts of one render ask for the same height. @param {Problem} problem @param {number} height */
export function solutionAt(problem, height) {
  const sweep = sweepOf(problem);
  const solution = latest?.solutions.get(height) ?? sweep.solutions(Uint32Array.of(height))[0];
  latest?.solutions.set(height, solution);
  return solution;
}
