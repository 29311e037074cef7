// The counterexample, with the learner's lists and prints beside it, and the controls for stepping.

import { sumBy } from "es-toolkit";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
/** @import { Border, Problem, Study } from "#core" */
/** @import { Followed } from "../../../checker/report.js" */
/** @import { Trace } from "../../../checker/trace.js" */
/** @import { Failure } from "./checking.js" */
import { itemTexts, printedLines } from "../../../checker/trace.js";
import { bugText } from "../../i18n/bugs.js";
import { runText } from "../../i18n/bugs-run.js";
import { chip } from "../../i18n/chip.js";
import { number } from "../../i18n/language.js";
import { landText } from "../../model/cells.js";
import { latest } from "../../model/latest.js";
import { isPlaying } from "../../model/playback.js";
import { playerButtons } from "../../ui/player/buttons.js";
import { Announcer } from "../../ui/widgets/announcer.js";
import { button } from "../../ui/widgets/buttons.js";
import { copyButton } from "../../ui/widgets/copy.js";
import { choice } from "../../ui/widgets/fields.js";
import { checking } from "./checking.js";
import { failureBoard, failureScene, hasOwnBoard, ownBoard, ownScene, regionOf } from "./failure-board.js";
import { ownForestView } from "./own-forest.js";
import {
  firstWrongStep,
  lastStep,
  linePlayer,
  paintArray,
  shownDiscrepancy,
  stateNow,
  stepping,
  variablesNow,
} from "./stepping.js";
import { valuesOnLine } from "./values.js";
import { watchSolved } from "./watch.js";

const MOST_ITEMS = 24;
const LATEST_PRINTS = 6;
const SHOWN_CHARACTERS = 200;

const announcer = new Announcer("line-said");
const landTextOf = latest(landText);

/**
 * @param {string} name
 * @param {unknown[]} items
 * @param {string} look
 * @param {boolean} [cut]
 */
function listView(name, items, look, cut) {
  const more = items.length > MOST_ITEMS || cut ? html`<li>…</li>` : null;
  return html`<div data-variable=${name}>
    <h3><code>${name}</code></h3>
    ${items.length > 0 ? html`<ul class=${look}>${items.slice(0, MOST_ITEMS)}${more}</ul>` : html`<p class="hint">${runText().empty}</p>`}
  </div>`;
}

/**
 * @param {Problem} problem
 * @param {Study} study
 */
function bordersView(problem, { borders }) {
  const now = borders && stateNow(borders.states);
  if (!borders || !now) return null;
  /**
   * @param {Border} border
   * @param {string} [flaw]
   */
  const row = ({ cells: [a, b], cost }, flaw) =>
    html`<li class=${flaw ? "wrong" : ""}><b>${number(cost)}</b> ${chip(regionOf(problem, a))} – ${chip(regionOf(problem, b))} ${flaw}</li>`;
  const discrepancy = shownDiscrepancy();
  const missing = discrepancy?.kind === "lacks" ? [row(discrepancy, runText().missing)] : [];
  return listView(borders.name, [...missing, ...now.map((border) => row(border))], "edge-rows");
}

/**
 * The containers that are not on the board. One that never changes, such as a table of directions, is left out.
 * @param {Followed} followed
 */
function listsView({ trace, study: { sheets, borders }, forest }) {
  const elsewhere = [borders?.name, forest?.name, ...sheets.map(({ name }) => name)];
  const changing = changingIn(trace);
  return variablesNow(trace)
    .filter(({ name, value }) => typeof value === "object" && changing.has(name) && !elsewhere.includes(name))
    .map(({ name, value, cut }) =>
      listView(
        name,
        itemTexts(value).map((text) => html`<li>${text}</li>`),
        "items",
        cut,
      ),
    );
}

const changingIn = latest((/** @type {Trace} */ { variables }) => {
  const changes = (/** @type {Trace["variables"][number]} */ { states }) =>
    new Set(states.flatMap(({ value }) => JSON.stringify(value) ?? [])).size > 1;
  return new Set(variables.filter(changes).map(({ name }) => name));
});

/**
 * @param {Problem} problem
 * @param {Followed} followed
 */
function dataView(problem, followed) {
  const text = runText();
  const { trace, study } = followed;
  const names = [...study.sheets.map(({ name }) => name), null];
  const prints = printedLines(trace, stepping.step).slice(-LATEST_PRINTS);
  return html`<section class="card own-data" tabindex="0" aria-label=${text.data} data-testid="own-data">
    ${names.length > 1 ? html`<h2>${text.onBoard}</h2> ${choice(text.onBoard, names, stepping.paintedArray, (name) => name ?? text.trueRegions, paintArray)}` : null}
    <h2>${text.data}</h2>
    ${bordersView(problem, study)} ${listsView(followed)}
    ${prints.length > 0 ? html`<h2>${text.prints}</h2><code data-testid="prints">${prints.map((line) => line.slice(0, SHOWN_CHARACTERS)).join("\n")}</code>` : null}
  </section>`;
}

/**
 * @param {Problem} problem
 * @param {Followed} followed
 */
function ownSide(problem, followed) {
  const text = runText();
  const paid = followed.paid?.filter(({ step }) => step <= stepping.step);
  const unplaced = paid?.filter(({ cells }) => !cells).map(({ cost }) => cost) ?? [];
  return html`<div>
    <p data-testid="own-paid">
      <b class="wrong">${text.yours}</b> ${paid && text.paid(sumBy(paid, ({ cost }) => cost))}
      ${unplaced.length > 0 ? html`<span class="hint">${text.unplaced(unplaced)}</span>` : null}
    </p>
    ${ownBoard.view(ownScene(problem, followed))}
  </div>`;
}

/**
 * The three fields of the judge's form for a test case.
 * @param {Failure} failure
 */
function testCase({ problem, expected }) {
  const fields = { land: landTextOf(problem), height: String(problem.height), return: String(expected) };
  return html`<div class="test-case" role="group" aria-label=${bugText().judgeForm} data-testid="test-case">
    ${Object.entries(fields).map(
      ([name, value]) =>
        html`<div class="snippet"><span>${name}</span> <code>${value.slice(0, SHOWN_CHARACTERS)}</code> ${copyButton(value)}</div>`,
    )}
  </div>`;
}

/** @param {Failure} failure */
export function failureView(failure) {
  const text = runText();
  const { problem, expected } = failure;
  const { followed } = stepping;
  return html`<div class="failure-row">
      <div class="card failed-grid">
        <div class="bug-row">
          <h2>${text.failingGrid(problem.rows, problem.cols, problem.height)}</h2>
          ${button(bugText().watch, () => watchSolved(problem), "link")}
        </div>
        <div class="failure-boards">
          ${followed && hasOwnBoard(followed) ? ownSide(problem, followed) : null}
          <div>
            <p><b class="right">${text.rightLadders}</b> ${text.paid(expected)}</p>
            ${failureBoard.view(failureScene(problem))}
          </div>
        </div>
        ${followed && ownForestView(problem, followed)}
      </div>
      ${followed && dataView(problem, followed)}
    </div>
    ${testCase(failure)}`;
}

/** @param {Trace} trace */
export function lineTransport(trace) {
  const text = runText();
  const { step } = stepping;
  const wrongStep = firstWrongStep();
  const position = text.position(trace.lines[step], step + 1, lastStep() + 1);
  const seek = (/** @type {{ target: HTMLInputElement }} */ { target }) => linePlayer.seek(target.valueAsNumber);
  const said = () =>
    `${position} ${valuesOnLine(trace, checking.checkedText.split("\n")[trace.lines[step] - 1] ?? "")}`;
  return html`<footer class="transport line-transport">
    ${playerButtons(linePlayer)}
    <div class="line-track">
      <span class="hint" data-testid="line-position">${position}${trace.outcome.kind === "timeout" ? ` · ${text.firstSteps}` : ""}</span>
      <input type="range" data-testid="line-steps" aria-label=${text.lineByLine} aria-valuetext=${position} min="0" max=${lastStep()} .value=${live(String(step))} @input=${seek} />
    </div>
    ${wrongStep === undefined ? null : button(trace.outcome.kind === "crash" ? text.toCrash : text.toFirstWrong, () => linePlayer.seek(wrongStep))}
    ${announcer.view(isPlaying() ? null : [trace, step], said)}
  </footer>`;
}
