// Makes a problem from a text or a recipe, and solves it. It runs on the page or in a worker, so it knows of neither.

/** @import { Overview, Parsed, Problem, Recipe } from "#core" */
import { generate, HeightSweep, overview, parse } from "#core";

/** @typedef {{ text: string, height: number } | { recipe: Recipe }} Order `height` is for a text that gives none. */
/** @typedef {{ problem: Problem, solved: Overview, parsed?: Parsed } | { refusal: ReturnType<typeof import("../../i18n/faults.js").detailsOf> }} Prepared */

/** @param {Parsed} parsed @param {number} index @param {number} keptHeight */
export function problemIn(parsed, index, keptHeight) {
  const { rows, cols, cells, height } = parsed.problems[index];
  return { rows, cols, cells, height: height ?? keptHeight };
}

/** A recipe's own `height` is fixed by the links that hold it, and may leave a single region. @param {Recipe} recipe */
function generateWithRegions(recipe) {
  const problem = generate(recipe);
  const sweep = new HeightSweep(problem);
  const height = sweep.tellingHeight();
  sweep.free();
  return { ...problem, height };
}

/** A refusal is a value, since an Error from a worker loses its cause and its place in the text. @param {Order} order @returns {Prepared} */
export function prepare(order) {
  /** @param {Problem} problem @param {Parsed} [parsed] */
  const solve = (problem, parsed) => ({ problem, parsed, solved: overview(problem) });
  try {
    if ("recipe" in order) return solve(generateWithRegions(order.recipe));
    const parsed = parse(order.text);
    return solve(problemIn(parsed, 0, order.height), parsed);
  } catch (error) {
    if (error instanceof Error && "fault" in error) return { refusal: /** @type {{}} */ ({ ...error }) };
    throw error;
  }
}
