// Fields for a number, a tick and a choice.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
/** @import { Terrain } from "#core" */
import { limits } from "#core";
import { inputText } from "../../i18n/input.js";
import { TERRAINS, terrainNames } from "../../i18n/terrains.js";
import { acceptsTyped, inForce } from "./typed-number.js";

/** @typedef {{ target: HTMLInputElement }} FieldEvent */

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");

/**
 * A field for a whole number. A value outside the range is refused with the reason, and not passed on.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} set
 * @param {number[]} range The least and the most.
 */
export function numberField(label, value, set, [least, most]) {
  const change = (/** @type {FieldEvent} */ { target }) => acceptsTyped(target) && set(target.valueAsNumber);
  return html`<input type="number" required aria-label=${label} title=${label} min=${least} max=${most} style="--digits:${Math.max(3, String(value).length)}" ${inForce(value)} @change=${change} />`;
}

/** @param {{ rows: number, cols: number }} size @param {(changes: { rows?: number, cols?: number }) => void} set */
export function sizeFields({ rows, cols }, set) {
  const [text, sides] = [inputText(), [1, limits().maxSide]];
  return html`<span>${text.size}</span>
    <div>${numberField(text.rows, rows, (rows) => set({ rows }), sides)} × ${numberField(text.cols, cols, (cols) => set({ cols }), sides)}</div>`;
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
export const checkbox = (label, on, set) =>
  html`<label><input type="checkbox" .checked=${live(on)} @change=${() => set(!on)} /> ${label}</label>`;

/**
 * @template T
 * @param {string} label @param {readonly T[]} values @param {T} value
 * @param {(value: T) => string} name @param {(value: T) => void} choose
 */
export function choice(label, values, value, name, choose) {
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(values[target.selectedIndex]);
  return html`<select aria-label=${label} title=${label} @change=${change}>
    ${values.map((option) => html`<option value=${option} .selected=${live(option === value)}>${name(option)}</option>`)}
  </select>`;
}

/** @param {string} label @param {Terrain} value @param {(terrain: Terrain) => void} choose */
export const terrainChoice = (label, value, choose) =>
  choice(label, TERRAINS, value, (id) => terrainNames()[id], choose);
