// Choosing the problem, and its answer.

/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { EXAMPLES } from "../examples.js";
import { openPasteDialog, randomise } from "../input.js";
import { load, setHeight, setMethod } from "../run.js";
import { state, update } from "../state.js";
import { currentTab } from "../tabs.js";
import { controlText } from "../text/controls.js";
import { explain } from "../text/faults.js";
import { inputText } from "../text/input.js";
import { number } from "../text/language.js";
import { methodText } from "../text/methods.js";
import { choice, menu, menuItem } from "./menu.js";
import { methodChoice } from "./method-choice.js";

const RANDOM_SIDES = [4, 6, 8, 12, 20, 50, 100, 300, 1024];

/** @param {{ target: HTMLInputElement }} event */
function changeHeight({ target }) {
  try {
    if (target.value === "") target.value = String(state.loaded.problem.height);
    else setHeight(target.valueAsNumber);
  } catch (error) {
    target.value = String(state.loaded.problem.height);
    update({ notice: { level: "error", text: () => explain(error) } });
  }
}

/** @param {Frame} frame */
function heightControl({ problem: { height }, overview: { low, high } }) {
  const label = controlText().height;
  return html`<div class="height">
    <label for="height">${label} <span>(height)</span></label>
    <input type="range" aria-label=${label} min="0" max=${Math.max(high - low, height, 1)} .value=${live(String(height))} @input=${changeHeight} />
    <input type="number" id="height" min="0" style="--digits:${String(height).length}" .value=${String(height)} @change=${changeHeight} />
  </div>`;
}

/** @param {Frame} frame */
export function toolbar(frame) {
  const text = inputText();
  const examples = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  /** @param {number} randomSide */
  const resize = (randomSide) => {
    update({ randomSide });
    randomise();
  };
  const answer = html`<b data-testid="answer" data-value=${frame.overview.cost}>${number(frame.overview.cost)}</b>`;
  return html`<div class="toolbar">
    <div class="sources">
      <button type="button" @click=${openPasteDialog}>${text.paste}</button>
      <div class="joined">
        <button type="button" @click=${randomise}>${text.randomise}</button>
        ${choice({ label: text.randomSize, values: RANDOM_SIDES, value: state.randomSide, name: (side) => `${side}×${side}`, choose: resize })}
      </div>
      ${menu(
        text.examples,
        examples.map((id) => menuItem(text.exampleNames[id], () => load(EXAMPLES[id]))),
      )}
    </div>
    ${heightControl(frame)}
    ${state.tab === "watch" ? html`<div class="method">${methodChoice(methodText().method, state.method, setMethod)}</div>` : null}
    <p class="answer">${controlText().minimumCost} ${currentTab().hidesAnswer?.() ? html`<b>?</b>` : answer}</p>
  </div>`;
}
