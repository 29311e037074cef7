// The one state object. Every change asks for one render, in the next animation frame.

/** @import { Options, Overview, Parsed, Problem, Recipe, Recording, Stride, Terrain } from "#core" */
/** @import { Recorder } from "./recorder.js" */

/**
 * @typedef {object} Loaded A problem and the run on it.
 * @property {Problem} problem
 * @property {Overview} overview
 * @property {Recorder} recorder
 * @property {Recording} recording
 */

/** @typedef {{ row: number, col: number }} Spot */

/**
 * @typedef {object} Pointer What the user points at, on the board or in a panel.
 * @property {Spot} [cell] A cell of the board.
 * @property {Spot[]} [cells] The cells of a panel's row.
 * @property {number} [region] The region of a panel's row or node.
 */

/**
 * @typedef {object} Notice A message above the board. Its text is a function, so it follows the language.
 * @property {"note" | "error"} level
 * @property {() => string} text
 * @property {boolean} [busy] Whether it tells of work under way.
 * @property {{ label: () => string, run: () => void }} [action]
 */

/** @type {Options} */
export const ALL_SPEED_UPS = { pathCompression: true, unionBySize: true };

/** @type {Recipe} Links that leave out part of a recipe rely on these values. */
export const FIRST_RECIPE = { terrain: "plateaus", rows: 8, cols: 8, low: 1, high: 99, seed: 1 };

export const state = {
  tab: "watch",
  /** Set before the first render. */
  loaded: /** @type {Loaded} */ (/** @type {unknown} */ (null)),
  method: "kruskal",
  options: ALL_SPEED_UPS,
  /** @type {"map" | "relief" | "graph"} */
  view: "map",
  /** Whether the board pans to keep the latest step in view. */
  follow: false,
  /** Whether ladders and skips come with their proofs. */
  why: false,
  compare: {
    /** @type {"race" | "growth"} */
    part: "race",
    methods: ["kruskal", "prim"],
    clock: 0,
    /** @type {Terrain} */
    terrain: "noise",
  },
  /** The number of steps done. */
  t: 0,
  /** The step that was asked for. `t` catches up with it as the recording grows. */
  target: 0,
  playing: false,
  /** @type {Stride} */
  stride: "move",
  /** @type {number | null} A multiple of the base speed, or null for one that suits the run. */
  speed: null,
  /** @type {Pointer} */
  pointer: {},
  /** @type {"en" | "ko"} */
  language: "en",
  /** @type {"light" | "dark"} */
  theme: "light",
  /** @type {"en" | "ko" | null} What the user switched to, which outranks the browser's setting. */
  chosenLanguage: null,
  /** @type {"light" | "dark" | null} */
  chosenTheme: null,
  /** @type {Notice | null} */
  notice: null,
  /** Whether a new grid is being prepared, to take the place of the one that is shown. */
  arriving: false,
  /** The paste dialog. Its text outlives it, so nothing typed is lost. */
  paste: { open: false, text: "" },
  /** @type {{ parsed: Parsed, index: number, problem: Problem } | null} The text that the grid came from. */
  found: null,
  /** @type {Recipe | null} What made the grid, if it is random. */
  recipe: null,
  /** @type {Recipe} Randomise's settings. */
  random: FIRST_RECIPE,
  /** @type {number | null} Where the height slider is, while it is held. */
  draggedHeight: null,
};

/** @type {(now: number) => void} */
let render = () => {};
let requested = false;

/** @param {typeof render} renderer */
export function renderWith(renderer) {
  render = renderer;
}

/** How much has changed: since the last render, and before the one under way. */
const [NOTHING, THE_STEP, ANYTHING] = [0, 1, 2];
let [changed, rendering] = [ANYTHING, ANYTHING];

/** Call it once in each render, before the views. */
export function takeChanges() {
  [changed, rendering] = [NOTHING, changed];
}

/** Whether the render under way has nothing new for the views: only a canvas asked for it. */
export const nothingChanged = () => rendering === NOTHING;

/** Whether a view that ignores the step and the pointer can stay as it is. */
export const onlyStepChanged = () => rendering <= THE_STEP;

/** Every view is rendered again, so it also serves for a change that is kept elsewhere. @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  changed = ANYTHING;
  redraw();
}

/** As `update`, for what may happen in every frame. @param {Partial<Pick<typeof state, "t" | "target" | "playing" | "pointer">>} changes */
export function updateStep(changes) {
  Object.assign(state, changes);
  changed = Math.max(changed, THE_STEP);
  redraw();
}

/** Asks for a frame for the canvases alone. */
export function redraw() {
  if (requested) return;
  requested = true;
  requestAnimationFrame((now) => {
    requested = false;
    render(now);
  });
}
