// The Find my bug tab: from a program's answers to its likely mistake.

import { html } from "lit-html";
import { isTextField } from "../input.js";
import { state } from "../state.js";
import { bugText } from "../text/bugs.js";
import { bugs, change, tell } from "./hunt.js";
import { huntView } from "./hunt-view.js";
import { limitsView } from "./limits-view.js";
import { mistakeView } from "./mistake-view.js";
import { drawParting, freeGround, stepBy } from "./parting.js";
import { languageChoice } from "./snippets.js";

/** Here a paste is an answer. The page would load it as a grid that this tab does not show. @param {ClipboardEvent} event */
function pasteAnswer(event) {
  if (state.tab !== "bugs" || state.paste.open || isTextField(event.target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  tell(event.clipboardData?.getData("text/plain") ?? "");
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
