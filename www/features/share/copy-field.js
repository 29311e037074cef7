// A text to take away, with its Copy button.

import { html } from "lit-html";
import { copyText } from "../code/clipboard.js";
import { update } from "../state.js";
import { shareText } from "../text/share.js";

const SAID_MS = 3000;

/** @type {{ value: string, copied: boolean } | null} */
let outcome = null;
let timer = 0;

/** @param {string} value @param {Element} button */
async function copy(value, button) {
  // In a modal dialog, this selection is what a browser without the clipboard API copies.
  const field = button.parentElement?.querySelector("textarea");
  field?.select();
  outcome = { value, copied: await copyText(value) };
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    outcome = null;
    update();
  }, SAID_MS);
  update();
}

/** @param {string} label @param {string} value @param {string} action @param {number} rows */
export function copyField(label, value, action, rows) {
  const said = outcome?.value === value ? shareText()[outcome.copied ? "copied" : "copyByHand"] : "";
  return html`<div class="copy-field">
    <textarea readonly rows=${rows} aria-label=${label} .value=${value} @focus=${(/** @type {{ target: HTMLTextAreaElement }} */ { target }) => target.select()}></textarea>
    <button type="button" @click=${(/** @type {{ target: Element }} */ { target }) => copy(value, target)}>${action}</button>
    <span class="hint" role="status">${said}</span>
  </div>`;
}
