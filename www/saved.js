// What survives a reload: the settings in localStorage, and the grid in IndexedDB, since a large one outgrows
// localStorage. docs/input.md gives both formats, which later releases must go on reading.

import { createStore, get, set } from "idb-keyval";
import { generate, methods } from "#core";
import { VIEWS } from "./board/tools.js";
import { load } from "./run.js";
import { state, update } from "./state.js";
import { recall, remember } from "./storage.js";
import { controlText } from "./text/controls.js";

/** Some browsers never answer when storage is off. */
const LONGEST_WAIT_MS = 1500;

const store = () => createStore("terrain-ladders", "saved");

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
let savedProblem;

export function restoreSettings() {
  const stored = recall("settings") ?? {};
  const usable = Object.entries(SETTINGS).filter(([name, isUsable]) => isUsable(stored[name]));
  update(Object.fromEntries(usable.map(([name]) => [name, stored[name]])));
}

/** Leaves the page as it is if there is no grid to restore. */
export async function restoreGrid() {
  try {
    const giveUp = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    const { problem, recipe } = await Promise.race([get("grid", store()), giveUp]);
    load(problem);
    update({ recipe: makesGrid(recipe) ? recipe : null });
  } catch {
    // Nothing was stored, or storage is refused.
  }
}

/** Stores whatever has changed since the last call. The grid that the page opened with is no change. */
export async function save() {
  const settings = Object.fromEntries(Object.entries(state).filter(([name]) => name in SETTINGS));
  const [before, now] = [savedSettings, JSON.stringify(settings)];
  savedSettings = now;
  if (before && before !== now) remember("settings", settings);

  const { problem } = state.loaded;
  const changed = savedProblem && savedProblem !== problem;
  savedProblem = problem;
  try {
    if (changed) await set("grid", { version: 1, problem, recipe: state.recipe }, store());
  } catch {
    // The page works without.
  }
}
