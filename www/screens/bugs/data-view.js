// The counterexample, with the learner's lists and prints beside it, and the controls for stepping.

import { uniqBy } from "es-toolkit";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
/** @import { Border, Problem, Study } from "#core" */
/** @import { Trace } from "../../features/runner/trace.js" */
/** @import { Failure } from "./checking.js" */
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
import { failureBoard, failureScene, regionOf } from "./failure-board.js";
import { chooseSheet, faultStep, lastStep, linePlayer, stateNow, stepping, variablesNow } from "./stepping.js";
import { itemTexts, valuesOnLine } from "./values.js";
import { watchSolved } from "./watch.js";

const MOST_ITEMS = 24;
const LATEST_PRINTS = 6;
const SHOWN_CHARACTERS = 200;

const announcer = new Announcer("line-said");
const landTextOf = latest(landText);

/** @param {string} name @param {unknown[]} items @param {string} look @param {boolean} [cut] */
function listView(name, items, look, cut) {
  const more = items.length > MOST_ITEMS || cut ? html`<li>…</li>` : null;
  return html`<div data-variable=${name}>
    <h3><code>${name}</code></h3>
    ${items.length > 0 ? html`<ul class=${look}>${items.slice(0, MOST_ITEMS)}${more}</ul>` : html`<p class="hint">${runText().empty}</p>`}
  </div>`;
}

/** @param {Problem} problem @param {Study} study */
function bordersView(problem, { borders, misstep }) {
  const now = borders && stateNow(borders.states);
  if (!borders || !now) return null;
  /** @param {Border} border @param {string} [flaw] */
  const row = ({ cells: [a, b], cost }, flaw) =>
    html`<li class=${flaw ? "wrong" : ""}><b>${number(cost)}</b> ${chip(regionOf(problem, a))} – ${chip(regionOf(problem, b))} ${flaw}</li>`;
  const slip = misstep && stepping.step >= misstep.step ? misstep.slip : undefined;
  // Many borders lie between the same two regions, at the same cost.
  const distinct = uniqBy(
    now,
    ({ cells, cost }) => `${cells.map((cell) => regionOf(problem, cell)?.id).sort()} ${cost}`,
  );
  const missing = slip?.kind === "lacks" ? [row(slip, runText().missing)] : [];
  return listView(borders.name, [...missing, ...distinct.map((border) => row(border))], "edge-rows");
}

/** The containers that are not on the board. One that never changes, such as a table of directions, is left out. @param {Trace} trace @param {Study} study */
function listsView(trace, { sheets, borders }) {
  const elsewhere = [borders?.name, ...sheets.map(({ name }) => name)];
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

/** @param {Problem} problem @param {{ trace: Trace, study: Study }} followed */
function dataView(problem, { trace, study }) {
  const text = runText();
  const names = [...study.sheets.map(({ name }) => name), null];
  const prints = trace.prints.filter(([step]) => step <= stepping.step).slice(-LATEST_PRINTS);
  return html`<section class="card own-data" tabindex="0" aria-label=${text.data} data-testid="own-data">
    ${names.length > 1 ? html`<h2>${text.onBoard}</h2> ${choice(text.onBoard, names, stepping.sheet, (name) => name ?? text.trueRegions, chooseSheet)}` : null}
    <h2>${text.data}</h2>
    ${bordersView(problem, study)} ${listsView(trace, study)}
    ${prints.length > 0 ? html`<h2>${text.prints}</h2><code data-testid="prints">${prints.map(([, words]) => words).join("\n")}</code>` : null}
  </section>`;
}

/** The three fields of the judge's form for a test case. @param {Failure} failure */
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
  const [{ problem }, { followed }] = [failure, stepping];
  return html`<div class="failure-row">
      <div class="card failed-grid">
        <div class="bug-row">
          <h2>${runText().failingGrid(problem.rows, problem.cols, problem.height)}</h2>
          ${button(bugText().watch, () => watchSolved(problem), "link")}
        </div>
        ${failureBoard.view(failureScene(problem))}
      </div>
      ${followed && dataView(problem, followed)}
    </div>
    ${testCase(failure)}`;
}

/** @param {Trace} trace */
export function lineTransport(trace) {
  const [text, { step }, fault] = [runText(), stepping, faultStep()];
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
    ${fault === undefined ? null : button(text.toFault, () => linePlayer.seek(fault))}
    ${announcer.view(isPlaying() ? null : [trace, step], said)}
  </footer>`;
}
