// Watch the rescan, and guess how its work grows. The answer is counted, on grids up to the judge's largest.

/** @import { Curves } from "#core" */
/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { GrowthSurvey } from "#core";
import { morphingMapView } from "../board/graph.js";
import { PANELS } from "../panels/panels.js";
import { update } from "../state.js";
import { soon } from "../tasks.js";
import { compareText } from "../text/compare.js";
import { number } from "../text/language.js";
import { lessonText } from "../text/lesson.js";
import { compact } from "../views/chart.js";
import { Question, Reel, stage } from "./parts.js";
import { LessonRun } from "./runs.js";

const [SMALL, MIDDLE, LARGE] = [30, 100, 300];
const FACTORS = [10, 100, 10000];
const WORK_PER_SLICE = 200000;

/** Kept, since counting takes a few seconds. @type {Curves | undefined} */
let curves;

/** @param {string} method @param {number} side */
function workOf(method, side) {
  const at = curves?.sides.indexOf(side) ?? 0;
  const { work = [], measured = 0 } = curves?.series.find((series) => series.method === method) ?? {};
  return { work: work[at], estimated: at >= measured };
}

/** @param {string} method */
const growthOf = (method) => workOf(method, LARGE).work / workOf(method, SMALL).work;

function table() {
  const text = lessonText().rescan;
  const cell = (/** @type {string} */ method, /** @type {number} */ side) => {
    const { work, estimated } = workOf(method, side);
    return html`<td>${estimated ? compareText().about(compact(work)) : compact(work)}</td>`;
  };
  const sides = [SMALL, MIDDLE, LARGE];
  return html`<table data-testid="lesson-work">
    <tr><th>${text.operations}</th>${sides.map((side) => html`<th scope="col">${side}×${side}</th>`)}</tr>
    <tr><th scope="row">${text.rescan}</th>${sides.map((side) => cell("rescan", side))}</tr>
    <tr><th scope="row">${lessonText().prim.kruskal}</th>${sides.map((side) => cell("kruskal", side))}</tr>
  </table>`;
}

/** @returns {Exercise} */
export function rescan() {
  const run = new LessonRun("rescan");
  const reel = new Reel(run, { from: run.labelled + 1, to: run.recording.steps, stride: "check", rate: 25 });
  /** @type {GrowthSurvey | undefined} */
  let survey;
  /** @type {Question<number> | undefined} */
  let question;

  function free() {
    survey?.free();
    survey = undefined;
  }
  function ask() {
    free();
    const error = (/** @type {number} */ factor) => Math.abs(Math.log(factor / growthOf("rescan")));
    question = new Question(FACTORS.toSorted((a, b) => error(a) - error(b))[0]);
  }
  function count() {
    if (!survey) return;
    const more = survey.advance(WORK_PER_SLICE);
    curves = survey.curves();
    if (more) soon(count);
    else ask();
    update();
  }
  if (curves?.progress === 1) ask();
  else {
    survey = new GrowthSurvey("noise");
    soon(count);
  }

  return {
    scene() {
      const [text, shown] = [lessonText().rescan, run.frame(reel.t)];
      const { solved = false, wrong, latest } = question ?? {};
      const { measuring } = compareText();
      return {
        board: stage.view(shown),
        solved,
        wrong,
        task: text.task(SMALL, LARGE),
        controls: question
          ? html`${question.view(FACTORS, (factor) => text.times(number(factor)))} ${solved ? table() : null}`
          : html`<p class="hint"><progress value=${curves?.progress ?? 0} aria-label=${measuring}></progress> ${measuring}</p>`,
        reply: latest && (solved ? text.right : text.more),
        extra: html`${reel.view(shown)} ${solved ? null : html`<div class="panels">${PANELS.scan(shown)}</div>`}`,
      };
    },
    draw: (now) => stage.draw(run.frame(reel.t), now, { view: morphingMapView }),
    reel,
    free,
  };
}
