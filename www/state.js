// The one state object. Every change asks for one render, in the next animation frame.

/** @import { Overview, Problem, Recording, Stride } from "#core" */

/**
 * @typedef {object} Loaded A problem and the run on it.
 * @property {Problem} problem
 * @property {Overview} overview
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
 * @property {{ label: () => string, run: () => void }} [action]
 */

export const state = {
  /** Set before the first render. */
  loaded: /** @type {Loaded} */ (/** @type {unknown} */ (null)),
  method: "kruskal",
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
  /** @type {Notice | null} */
  notice: null,
  /** The paste dialog. Its text outlives it, so nothing typed is lost. */
  paste: { open: false, text: "", error: /** @type {unknown} */ (null) },
  randomSide: 8,
};

/** @type {(now: number) => void} */
let render = () => {};
let requested = false;

/** @param {typeof render} renderer */
export function renderWith(renderer) {
  render = renderer;
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (requested) return;
  requested = true;
  requestAnimationFrame((now) => {
    requested = false;
    render(now);
  });
}
