// Choosing the problem, and its answer.

/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { EXAMPLES } from "../examples.js";
import { editMenu } from "../input/edit-menu.js";
import { changeGrid } from "../input/history.js";
import { randomControl } from "../input/random.js";
import { openPasteDialog } from "../input/text.js";
import { setMethod } from "../run.js";
import { state } from "../state.js";
import { solutionAt } from "../sweep.js";
import { currentTab } from "../tabs.js";
import { controlText } from "../text/controls.js";
import { inputText } from "../text/input.js";
import { number } from "../text/language.js";
import { methodText } from "../text/methods.js";
import { heightControl } from "./height.js";
import { menu, menuItem } from "./menu.js";
import { methodChoice } from "./method-choice.js";

/** @param {Frame} frame */
function answer({ problem, overview }) {
  if (currentTab().hidesAnswer?.()) return html`<b>?</b>`;
  const { cost } = state.draggedHeight === null ? overview : solutionAt(problem, state.draggedHeight);
  return html`<b data-testid="answer" data-value=${cost}>${number(cost)}</b>`;
}

/** @param {Frame} frame */
export function toolbar(frame) {
  const text = inputText();
  const examples = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  return html`<div class="toolbar">
    <div class="sources">
      <button type="button" @click=${openPasteDialog}>${text.paste}</button>
      ${randomControl()}
      ${menu(
        text.examples,
        examples.map((id) => menuItem(text.exampleNames[id], () => changeGrid(EXAMPLES[id]))),
      )}
      ${editMenu()}
    </div>
    ${heightControl(frame)}
    ${state.tab === "watch" ? html`<div class="method">${methodChoice(methodText().method, state.method, setMethod)}</div>` : null}
    <p class="answer">${controlText().minimumCost} ${answer(frame)}</p>
  </div>`;
}
