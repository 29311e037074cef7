// The list of keys.

import { html } from "lit-html";
import { lectureText } from "../../i18n/lecture.js";
import { presentText } from "../../i18n/present.js";
import { isEmbedded } from "../../model/navigation.js";
import { button } from "./buttons.js";
import { Dialog } from "./dialog.js";

const dialog = new Dialog("keys");

export const toggleKeysDialog = () => (dialog.isOpen ? dialog.close() : dialog.open("button"));

function keyList() {
  const text = presentText();
  /** @param {string} title @param {[string[], string][]} rows */
  const group = (title, rows) =>
    html`<h3>${title}</h3>
      <dl>${rows.map(([keys, use]) => html`<dt>${keys.map((key) => html`<kbd>${key}</kbd> `)}</dt><dd>${use}</dd>`)}</dl>`;
  const control = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl+";
  /** @type {[string[], string][]} */
  const stepping = [
    [["←", "→"], text.step],
    [["Home", "End"], text.ends],
    [["Space"], text.play],
    [["?"], text.thisList],
  ];
  const wholePage = () => html`${group(text.anywhere, [
    ...stepping,
    [[`${control}V`], text.paste],
    [[`${control}Z`, `${control}Y`], text.undo],
    [["M"], text.mark],
  ])}
    ${group(text.presenting, [
      [["Page Up", "Page Down"], text.step],
      [["A"], text.toggleAnswer],
      [["C"], text.toggleCode],
      [["P"], text.toggleProof],
      [["S"], lectureText().addView],
      [["Esc"], text.leave],
    ])}
    ${group(lectureText().lecture, [
      [["[", "]"], text.scenes],
      [["N"], text.toggleNote],
    ])}
    <p class="hint">${text.onBoard}</p>`;
  return html`<form>
    <h2 id="keys-title">${text.keys}</h2>
    ${isEmbedded() ? group(text.anywhere, stepping) : wholePage()}
    <div class="dialog-actions">${button(text.close, () => dialog.close())}</div>
  </form>`;
}

export const keysDialog = () => dialog.view(keyList);
