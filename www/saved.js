// What survives a reload: the settings in localStorage, and the grid in IndexedDB, since a large one outgrows
// localStorage. docs/input.md gives both formats, which later releases must go on reading.

import { openDB } from "idb";
import { generate, methods } from "#core";
import { VIEWS } from "./board/tools.js";
import { load } from "./run.js";
import { state, update } from "./state.js";
import { recall, remember } from "./storage.js";
import { controlText } from "./text/controls.js";

/** Some browsers never answer when storage is off. */
const LONGEST_WAIT_MS = 1500;

const giveUp = () => new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
/** @type {ReturnType<typeof openDB> | undefined} */
let opened;

function database() {
  opened ??= openDB("terrain-ladders", 1, { upgrade: (made) => made.createObjectStore("saved") });
  return opened;
}

/** @param {unknown} recipe */
function makesGrid(recipe) {
  try {
    generate({ .../** @type {any} */ (recipe), rows: 1, cols: 1 });
    return true;
  } catch {
    return false;
  }
}

/** Each setting, and whether a stored value is one that this release can use. @type {Record<string, (value: any) => boolean>} */
const SETTINGS = {
  chosenLanguage: (value) => ["en", "ko"].includes(value),
  chosenTheme: (value) => ["light", "dark"].includes(value),
  method: (value) => methods().includes(value),
  stride: (value) => Object.hasOwn(controlText().strides, value),
  view: (value) => Object.hasOwn(VIEWS, value),
  follow: (value) => typeof value === "boolean",
  random: makesGrid,
};

let savedSettings = "";
/** @type {unknown} */
let shownProblem;
/** @type {unknown} */
let keptProblem;

export function restoreSettings() {
  const stored = recall("settings") ?? {};
  const usable = Object.entries(SETTINGS).filter(([name, isUsable]) => isUsable(stored[name]));
  update(Object.fromEntries(usable.map(([name]) => [name, stored[name]])));
}

/** It may come from another release, so the caller checks its shape. @returns {Promise<any>} */
export async function storedGrid() {
  // Opening the database takes a while, which a first visit need not wait for.
  if (!recall("has-grid")) return undefined;
  try {
    return await Promise.race([database().then((open) => open.get("saved", "grid")), giveUp()]);
  } catch {
    return undefined;
  }
}

/** Leaves the page as it is if there is no grid to restore. */
export async function restoreGrid() {
  const stored = await storedGrid();
  if (!stored) return;
  try {
    load(stored.problem);
    update({ recipe: makesGrid(stored.recipe) ? stored.recipe : null });
  } catch {
    // What was stored is not a grid.
  }
}

/** Stores the page's grid, unless it has done so already. */
export async function keepGrid() {
  const { problem } = state.loaded;
  if (keptProblem === problem) return;
  keptProblem = problem;
  try {
    remember("has-grid", true);
    const grid = { version: 1, problem, recipe: state.recipe };
    await Promise.race([database().then((open) => open.put("saved", grid, "grid")), giveUp()]);
  } catch {
    // The page works without.
  }
}

/** Stores whatever has changed since the last call. The grid that the page opened with is no change. */
export function save() {
  const settings = Object.fromEntries(Object.entries(state).filter(([name]) => name in SETTINGS));
  const [before, now] = [savedSettings, JSON.stringify(settings)];
  savedSettings = now;
  if (before && before !== now) remember("settings", settings);

  const { problem } = state.loaded;
  if (shownProblem && shownProblem !== problem) keepGrid();
  shownProblem = problem;
}
