// Makes a problem from a text or a recipe, and solves it. It runs on the page or in a worker, so it knows of neither.

/** @import { Overview, Parsed, Problem, Recipe } from "#core" */
import { overview, parse, randomGrid } from "#core";

/** @typedef {{ text: string, height: number } | { recipe: Recipe, mayWidenRange?: boolean }} Order `height` is for a text that gives none. */
/** @typedef {{ problem: Problem, solved: Overview, parsed?: Parsed, recipe?: Recipe } | { refusal: ReturnType<typeof import("../../i18n/faults.js").detailsOf> }} Prepared */

/** @param {Parsed} parsed @param {number} index @param {number} keptHeight */
export function problemIn(parsed, index, keptHeight) {
  const { rows, cols, cells, height } = parsed.problems[index];
  return { rows, cols, cells, height: height ?? keptHeight };
}

/** A refusal is a value, since an Error from a worker loses its cause and its place in the text. @param {Order} order @returns {Prepared} */
export function prepare(order) {
  /** @param {Problem} problem @param {Parsed} [parsed] */
  const solve = (problem, parsed) => ({ problem, parsed, solved: overview(problem) });
  try {
    if ("recipe" in order) {
      const { low, high, ...problem } = randomGrid(order.recipe, order.mayWidenRange ?? false);
      return { ...solve(problem), recipe: { ...order.recipe, low, high } };
    }
    const parsed = parse(order.text);
    return solve(problemIn(parsed, 0, order.height), parsed);
  } catch (error) {
    if (error instanceof Error && "fault" in error) return { refusal: /** @type {{}} */ ({ ...error }) };
    throw error;
  }
}
