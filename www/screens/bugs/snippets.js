// Code to copy, in the learner's language.

/** @import { Format, Problem } from "#core" */
import { html } from "lit-html";
import { write } from "#core";
import { copyText } from "../code/clipboard.js";
import { update } from "../state.js";
import { recall, remember } from "../storage.js";
import { bugText } from "../text/bugs.js";

const LANGUAGES = { python: "Python", java: "Java", cpp: "C++", javascript: "JavaScript" };
const STORED_AS = "bug-language";
const CONFIRM_MS = 2000;

/** Until a language is chosen here, it is that of the code panel. */
const stored = recall(STORED_AS) ?? recall("code")?.language;
export let language = Object.keys(LANGUAGES).find((id) => id === stored) ?? "python";
/** Whether grids are given as the three fields of the judge's form for a test case. */
let asForm = false;
/** @type {{ code: string, outcome: "copied" | "selected" } | null} */
let lastCopy = null;

/** @param {boolean} offersForm */
export function languageChoice(offersForm) {
  const choose = (/** @type {{ target: HTMLSelectElement }} */ { target: { value } }) => {
    asForm = value === "form";
    if (!asForm) language = value;
    remember(STORED_AS, language);
    update();
  };
  const options = Object.entries(offersForm ? { ...LANGUAGES, form: bugText().judgeForm } : LANGUAGES);
  const chosen = offersForm && asForm ? "form" : language;
  return html`<select aria-label=${bugText().language} @change=${choose}>
    ${options.map(([id, name]) => html`<option value=${id} .selected=${id === chosen}>${name}</option>`)}
  </select>`;
}

/** Where the browser refuses the clipboard, the code is selected instead. @param {string} code @param {Element} button */
async function copy(code, button) {
  const copied = await copyText(code);
  if (!copied) getSelection()?.selectAllChildren(/** @type {Element} */ (button.previousElementSibling));
  /** @type {typeof lastCopy} */
  const attempt = { code, outcome: copied ? "copied" : "selected" };
  lastCopy = attempt;
  update();
  setTimeout(() => {
    if (lastCopy === attempt) lastCopy = null;
    update();
  }, CONFIRM_MS);
}

/** @param {string} code @param {string} [name] */
export const snippet = (code, name) => html`<div class="snippet">
  ${name && html`<span>${name}</span>`}
  <code>${code}</code>
  <button type="button" aria-live="polite" @click=${(/** @type {{ currentTarget: Element }} */ event) => copy(code, event.currentTarget)}>${bugText()[lastCopy?.code === code ? lastCopy.outcome : "copy"]}</button>
</div>`;

/** A grid, ready to run. @param {Problem} problem @param {number} right */
export function callOf(problem, right) {
  if (!asForm) return snippet(write(problem, /** @type {Format} */ (`${language}-call`)));
  const { rows, cols, cells, height } = problem;
  const land = Array.from({ length: rows }, (_, row) => [...cells.slice(row * cols, (row + 1) * cols)]);
  return [snippet(JSON.stringify(land), "land"), snippet(String(height), "height"), snippet(String(right), "return")];
}
