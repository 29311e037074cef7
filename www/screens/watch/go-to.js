// Finding one's way on a large grid.

/** @import { Board } from "../board/board.js" */
/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { focusedCells } from "../board/focus.js";
import { seek } from "../playback.js";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { inputText } from "../text/input.js";
import { frameOf } from "./frame.js";
import { icon } from "./icons.js";
import { menu } from "./menu.js";

/** Up to this side, the whole grid is readable at once. */
const LARGEST_WITHOUT = 12;

/**
 * @param {string} title
 * @param {{ label: string, least: number, most: number }[]} fields
 * @param {(...values: number[]) => void} go
 */
function goForm(title, fields, go) {
  const submit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    go(...[...event.target.querySelectorAll("input")].map((input) => input.valueAsNumber));
  };
  const input = (/** @type {(typeof fields)[number]} */ { label, least, most }) =>
    html`<input type="number" required aria-label=${label} placeholder="${least}–${most}" min=${least} max=${most} />`;
  return html`<span>${title}</span><form @submit=${submit}>${fields.map(input)}<button type="submit">${controlText().go}</button></form>`;
}

/** @param {Board} board @param {Frame} frame */
export function goToMenu({ camera }, { problem: { rows, cols }, recording }) {
  if (Math.max(rows, cols) <= LARGEST_WITHOUT) return null;
  const text = controlText();
  const showAction = () => {
    const [cell] = focusedCells(frameOf(state.loaded, state.t));
    if (cell) camera.centreOn(cell);
    update({ view: "map" });
  };
  const toStep = (/** @type {number} */ t) => {
    seek(t);
    showAction();
  };
  const toCell = (/** @type {number} */ row, /** @type {number} */ col) => {
    camera.centreOn({ row, col });
    update({ view: "map", pointer: { cell: { row, col } } });
  };
  const follow = () => {
    update({ follow: !state.follow });
    if (state.follow) showAction();
  };
  const { ladders } = recording.status(recording.steps);
  const cell = [
    { label: inputText().row, least: 0, most: rows - 1 },
    { label: inputText().col, least: 0, most: cols - 1 },
  ];
  return menu(
    html`${icon("target")}<span class="unseen">${text.goTo}</span>`,
    html`<div class="form go-to">
      <label><input type="checkbox" .checked=${state.follow} @change=${follow} /> ${text.follow}</label>
      ${goForm(text.cell, cell, toCell)}
      ${ladders > 0 ? goForm(text.ladder, [{ label: text.ladder, least: 1, most: ladders }], (n) => toStep(recording.timeOfLadder(n))) : null}
      ${goForm(text.step, [{ label: text.step, least: 0, most: recording.steps }], toStep)}
    </div>`,
  );
}
