// Changes of the grid, with undo and redo.

/** @import { Problem, Recipe } from "#core" */
import { load } from "../run.js";
import { state, update } from "../state.js";
import { cancelArrival } from "./arrival.js";

const MOST_ENTRIES = 100;
const MOST_CELLS = 16e6;

/** @typedef {{ problem: Problem, recipe: Recipe | null }} Entry */

/** @type {Entry[]} */
const past = [];
/** @type {Entry[]} */
const future = [];

const present = () => ({ problem: state.loaded.problem, recipe: state.recipe });

/** @param {Entry} entry */
function show({ problem, recipe }) {
  load(problem);
  cancelArrival();
  update({ recipe });
}

/**
 * Throws if the problem is not valid, and then nothing has changed.
 * @param {Problem} problem
 * @param {Recipe | null} [recipe] What made it, if it is random.
 */
export function changeGrid(problem, recipe = null) {
  const before = present();
  show({ problem, recipe });
  past.push(before);
  future.length = 0;
  const cells = () => past.reduce((sum, entry) => sum + entry.problem.cells.length, 0);
  while (past.length > MOST_ENTRIES || cells() > MOST_CELLS) past.shift();
}

/** @param {Entry[]} from @param {Entry[]} to */
function travel(from, to) {
  const entry = from.pop();
  if (!entry) return;
  to.push(present());
  show(entry);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
