// The Find my bug tab: from a program's answers to its likely mistake.

import { html } from "lit-html";
import { parse } from "#core";
import { isTextField } from "../input/text.js";
import { state } from "../state.js";
import { bugText } from "../text/bugs.js";
import { bugs, change, tell } from "./hunt.js";
import { huntView } from "./hunt-view.js";
import { limitsView } from "./limits-view.js";
import { mistakeView } from "./mistake-view.js";
import { drawParting, freeGround, stepBy } from "./parting.js";
import { languageChoice } from "./snippets.js";

/** @param {string} text */
function holdsGrid(text) {
  try {
    return parse(text).problems.length > 0;
  } catch {
    return false;
  }
}

/** Here a paste is an answer. A file, or a grid with no answer, is left for the page to load. @param {ClipboardEvent} event */
function pasteAnswer(event) {
  if (state.tab !== "bugs" || state.paste.open || isTextField(event.target)) return;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  tell(text);
  if (bugs.unread === "no-number" && (!text || holdsGrid(text))) return change({ unread: undefined });
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("paste", pasteAnswer, { capture: true });

/** @param {typeof bugs.part} part */
const partButton = (part) =>
  html`<button type="button" aria-pressed=${part === bugs.part} @click=${() => change({ part })}>${bugText().parts[part]}</button>`;

/** @type {import("../tabs.js").Player} */
const player = { stepBy, first: () => stepBy(-Infinity), last: () => stepBy(Infinity), toggle() {} };

/** @type {import("../tabs.js").Tab} */
export const bugsTab = {
  label: () => bugText().tab,
  ownGrid: true,
  view: () => html`<main class="bugs">
    <div class="bugs-head">
      <div class="joined">${partButton("wrong")}${partButton("limits")}</div>
      ${languageChoice(bugs.part === "wrong")}
    </div>
    ${bugs.part === "wrong" ? html`${huntView()} ${mistakeView()}` : limitsView()}
  </main>`,
  draw(_, now) {
    if (bugs.part === "wrong") drawParting(now);
    if (bugs.focus) /** @type {HTMLElement | null} */ (document.querySelector(bugs.focus))?.focus();
    bugs.focus = null;
  },
  leave: freeGround,
  // The keys scroll the page as usual until there are ladders to step through.
  get player() {
    return bugs.part === "wrong" && bugs.open && bugs.step !== null ? player : undefined;
  },
};
