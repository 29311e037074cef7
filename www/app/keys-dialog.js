// The button that starts a presentation, and the list of keys.

import { html } from "lit-html";
import { presentText } from "../text/present.js";
import { icon } from "../views/icons.js";
import { startPresenting } from "./mode.js";

export function presentButton() {
  const { present } = presentText();
  return html`<button type="button" class="square present-button" aria-label=${present} title=${present} @click=${startPresenting}>${icon("present")}</button>`;
}

export function toggleKeysDialog() {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.keys"));
  if (dialog.open) dialog.close();
  else dialog.showModal();
}

export function keysDialog() {
  const text = presentText();
  /** @param {string} title @param {[string[], string][]} rows */
  const group = (title, rows) =>
    html`<h3>${title}</h3>
      <dl>${rows.map(([keys, use]) => html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${use}</dd>`)}</dl>`;
  const control = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";
  return html`<dialog class="keys" aria-labelledby="keys-title">
    <form method="dialog">
      <h2 id="keys-title">${text.keys}</h2>
      ${group(text.anywhere, [
        [["←", "→"], text.step],
        [["Home", "End"], text.ends],
        [["Space"], text.play],
        [[`${control}V`], text.paste],
        [[`${control}Z`, `${control}Y`], text.undo],
        [["?"], text.thisList],
      ])}
      ${group(text.presenting, [
        [["Page Up", "Page Down"], text.step],
        [["A"], text.toggleAnswer],
        [["Esc"], text.leave],
      ])}
      <p class="hint">${text.onBoard}</p>
      <div class="dialog-actions"><button type="submit">${text.close}</button></div>
    </form>
  </dialog>`;
}
