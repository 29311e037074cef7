/** @import { IconName } from "./icons.js" */

import { html } from "lit-html";
import { icon } from "./icons.js";

/** @param {unknown} label @param {() => unknown} action @param {string} [look] */
export const button = (label, action, look = "") =>
  html`<button type="button" class=${look} @click=${() => action()}>${label}</button>`;

/** @param {IconName} name @param {string} label @param {() => unknown} action */
export const iconButton = (name, label, action) =>
  html`<button type="button" class="square" aria-label=${label} title=${label} @click=${() => action()}>${icon(name)}</button>`;

/**
 * A button for each value, of which one is pressed.
 * @template {string} Value
 * @param {Record<Value, unknown>} labels @param {Value} chosen @param {(value: Value) => void} choose
 */
export const switches = (labels, chosen, choose) =>
  keysOf(labels).map(
    (value) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${labels[value]}</button>`,
  );

/** @template {object} T @param {T} table */
export const keysOf = (table) => /** @type {(keyof T)[]} */ (Object.keys(table));
