// The Practise tab: predict a method's decisions, or place the ladders yourself, on the page's grid.

/** @import { Problem } from "#core" */
import { html } from "lit-html";
import { maxPracticeSide, practiceGrid } from "#core";
import { load } from "../run.js";
import { state, update } from "../state.js";
import { practiseText } from "../text/practise.js";
import { Builder } from "./builder.js";
import { Predictor } from "./predict.js";
import { button, predictView } from "./predict-view.js";

const MODES = /** @type {const} */ (["kruskal", "prim", "build"]);

const builder = new Builder({ testId: "practice-board" });
const predictors = { kruskal: new Predictor(), prim: new Predictor() };
/** @type {(typeof MODES)[number]} */
let mode = "kruskal";
/** The grid that each mode is playing, so that a look at another mode or tab loses nothing. @type {Record<string, Problem | undefined>} */
const playing = {};
/** What had the focus before the latest render. @type {Element | null} */
let focused = null;

const fits = () => Math.max(state.loaded.problem.rows, state.loaded.problem.cols) <= maxPracticeSide();

function restart() {
  playing[mode] = undefined;
  update();
}

/** @param {number} level */
const generate = (level) => load(practiceGrid(level, crypto.getRandomValues(new Uint32Array(1))[0]));

function head() {
  const text = practiseText();
  /** @param {typeof mode} name */
  const modeButton = (name) => {
    const choose = () => {
      mode = name;
      update();
    };
    return html`<button type="button" aria-pressed=${name === mode} @click=${choose}>${text.modes[name]}</button>`;
  };
  return html`<div class="practise-head">
    <div class="choices">${MODES.map(modeButton)}</div>
    <div class="choices" role="group" aria-label=${text.newGrid}>
      <span class="detail">${text.newGrid}</span> ${text.levels.map((name, level) => button(name, () => generate(level)))}
    </div>
  </div>`;
}

function buildView() {
  const text = practiseText();
  return html`<section class="card narration quiz">
    <h2>${text.modes.build}</h2>
    <p class="hint">${text.task}</p>
    ${builder.verdictView()}
    <div class="choices">
      ${builder.verdict?.swap ? button(text.swap, () => builder.swap()) : null} ${button(text.clear, () => builder.clear())}
    </div>
  </section>`;
}

/** A button that went with its question would leave the keyboard at the top of the page. */
function keepFocus() {
  if (!focused || focused.isConnected) return;
  const next = document.querySelector(".quiz .sentence[tabindex]") ?? builder.sheet.board.canvas;
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @type {import("../tabs.js").Tab} */
export const practiseTab = {
  label: () => practiseText().tab,
  tick() {
    focused = document.activeElement;
    const { problem } = state.loaded;
    if (!fits() || playing[mode] === problem) return;
    playing[mode] = problem;
    if (mode === "build") builder.load(problem);
    else predictors[mode].load(problem, mode === "prim");
  },
  view({ problem }) {
    const text = practiseText();
    if (!fits()) {
      const refusal = text.tooLarge(problem.rows, problem.cols, maxPracticeSide());
      return html`<main class="practise">${head()}<p class="notice" role="status" data-testid="too-large">${refusal}</p></main>`;
    }
    const game = { problem, prim: mode === "prim", again: button(text.again, restart, "primary") };
    return html`<main class="practise">
      ${head()} ${(mode === "build" ? builder : predictors[mode]).boardView()}
      <div class="side">${mode === "build" ? buildView() : predictView(predictors[mode], game)}</div>
    </main>`;
  },
  draw(_, now) {
    keepFocus();
    if (fits()) (mode === "build" ? builder : predictors[mode]).draw(now);
  },
  hidesAnswer: () =>
    !(fits() && (mode === "build" ? builder.verdict?.optimal : predictors[mode].scene?.question === "done")),
};
