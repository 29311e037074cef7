// Predict: the question, the ways to answer it, and the reply.

/** @import { Crossing, Prediction, Problem, Scene } from "#core" */
/** @import { Predictor } from "./predict.js" */
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { number, regionName } from "../text/language.js";
import { panelText } from "../text/panels.js";
import { buildText } from "../text/practise-build.js";
import { predictText } from "../text/practise-predict.js";
import { chip } from "../views/chip.js";
import { toneOf } from "./predict.js";

/** @param {unknown} label @param {() => void} run @param {string} [look] */
export const button = (label, run, look = "") =>
  html`<button type="button" class=${look} @click=${run}>${label}</button>`;

/** @param {Scene} scene @param {number} id */
const regionOf = ({ regionColours }, id) => ({ id, colour: regionColours[id], cell: null });

/** @param {Predictor} predictor @param {Scene} scene @param {boolean} prim */
function choices(predictor, scene, prim) {
  const text = predictText();
  /** @param {unknown} label @param {(quiz: Prediction) => void} answer @param {string} [look] */
  const choice = (label, answer, look) => button(label, () => predictor.act(answer), look);
  /** @param {Crossing} border */
  const entry = ({ from, to, cost }) => {
    const [a, b] = [from.region, to.region].sort((x, y) => (prim || !x || !y ? 0 : x.id - y.id));
    const label = html`${chip(a)} ${prim ? "→" : "–"} ${chip(b)} <b>${number(cost)}</b>`;
    return button(label, () => predictor.answerBorder(from, to));
  };
  switch (scene.question) {
    case "region":
      return choice(text.check, (quiz) => quiz.answerCells(Uint32Array.from(predictor.picked)), "primary");
    case "next":
      return scene.waiting.map(entry);
    case "find":
      return scene.parent.map((_, id) => choice(chip(regionOf(scene, id)), (quiz) => quiz.answerRoot(id)));
    default:
      return [text.ladder, prim ? text.stale : text.skip].map((label, i) =>
        choice(label, (quiz) => quiz.answerLadder(i === 0)),
      );
  }
}

/** @param {Scene} scene */
function parents(scene) {
  const entries = scene.parent.map(
    (parent, id) => html`<div><dt>${regionName(id)}</dt><dd>${regionName(parent)}</dd></div>`,
  );
  return html`<section class="card narration">
    <h2>${panelText().forest}</h2>
    <div class="parents"><code>parent</code><dl>${entries}</dl></div>
  </section>`;
}

/** @param {Predictor} predictor @param {{ problem: Problem, prim: boolean, again: unknown }} game */
export function predictView(predictor, { problem, prim, again }) {
  const { scene } = predictor;
  if (!scene) return null;
  const text = predictText();
  const { question, reply, score, spent } = scene;
  const [unaided, hinted, missed] = score;
  const answered = unaided + hinted + missed;
  const done = question === "done";
  const context = { scene, prim, height: problem.height, region: (/** @type {number} */ id) => regionOf(scene, id) };
  const tone = predictor.missedBorder ? "clue" : reply ? toneOf(reply.point) : "none";
  const words = predictor.missedBorder ? text.pickBorder : reply && text.replies[reply.point]({ ...context, ...reply });
  const help = scene.helped
    ? button(text.reveal, () => predictor.act((quiz) => quiz.reveal()), "link")
    : button(text.hint, () => predictor.act((quiz) => quiz.hint()), "link");
  // Each question gets new buttons, so that a second press of Enter cannot answer the next one.
  const buttons = keyed(answered, done ? again : choices(predictor, scene, prim));
  return html`<section class="card narration quiz" data-testid="quiz" data-question=${question}>
      <h2>${done ? panelText().finished : text.question(answered + 1)}</h2>
      <p class="sentence" tabindex="-1" aria-live="polite" data-testid="question">${text.questions[question](context)}</p>
      ${done ? html`<p class="score" data-testid="score">${text.score(unaided, answered)} <span class="hint">${text.helps(hinted, missed)}</span></p>` : null}
      <div class="choices" data-testid="choices">${buttons}</div>
      <p class="reply" role="status" data-testid="reply" data-tone=${tone}>${words}</p>
      <p class="totals">
        <span>${panelText().spent} <b data-testid="built" data-value=${spent}>${number(spent)}</b></span>
        <span>${buildText().ladders(scene.ladders.length)}</span> <span class="spacer"></span> ${done ? null : help}
      </p>
    </section>
    ${prim || question === "region" ? null : parents(scene)}`;
}
