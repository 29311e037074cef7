// Makes a problem from a text or a recipe, and solves it. It runs on the page or in a worker, so it knows of neither.

/** @import { Parsed, Recipe } from "#core" */
import { generate, overview, parse } from "#core";

/** @typedef {{ text: string, height: number } | { recipe: Recipe }} Order `height` is for a text that gives none. */
/** @typedef {ReturnType<typeof prepare>} Prepared */

/** @param {Parsed} parsed @param {number} index @param {number} keptHeight */
export function problemIn(parsed, index, keptHeight) {
  const { rows, cols, cells, height } = parsed.problems[index];
  return { rows, cols, cells, height: height ?? keptHeight };
}

/** @param {Order} order */
export function prepare(order) {
  if ("recipe" in order) {
    const problem = generate(order.recipe);
    return { parsed: null, problem, overview: overview(problem) };
  }
  const parsed = parse(order.text);
  const problem = problemIn(parsed, 0, order.height);
  return { parsed, problem, overview: overview(problem) };
}
