// What the check found: one sentence first, and the evidence one click away.

import { html } from "lit-html";
/** @import { Problem, Report } from "#core" */
/** @import { Checked } from "../../features/runner/check.js" */
/** @import { Failure } from "./checking.js" */
import { runText } from "../../i18n/bugs-run.js";
import { slipText } from "../../i18n/bugs-slips.js";
import { mistakeText } from "../../i18n/mistakes.js";
import { programNotes } from "../../i18n/program.js";
import { describeReport } from "../../i18n/report.js";
import { spotsAt } from "../../model/cells.js";
import { latest } from "../../model/latest.js";
import { checking } from "./checking.js";
import { cellsOf, regionOf } from "./failure-board.js";
import { mendView } from "./mistake-view.js";
import { source } from "./source.js";
import { stepping } from "./stepping.js";

const jsonOf = latest((/** @type {Report} */ report) => JSON.stringify(report));

/** Where the program's data first departs from the truth, if that is known. @param {Problem} problem */
function misstepSentence(problem) {
  const { trace, study } = stepping.followed ?? {};
  if (!trace || !study?.misstep) return null;
  const [text, { step, variable, slip }] = [slipText(), study.misstep];
  const code = (/** @type {string} */ name) => html`<code>${name}</code>`;
  const cells = cellsOf(slip);
  const setting = {
    name: code(variable),
    regions: cells.map((cell) => regionOf(problem, cell)),
    spots: spotsAt(problem, cells),
  };
  return html`<p class="sentence" data-testid="misstep" data-slip=${slip.kind}>
    ${study.rightLabels && text.regionsRight(code(study.rightLabels))}
    ${text.slips[slip.kind](/** @type {never} */ (slip), setting)}
    <span class="hint whole">${text.line(trace.lines[step])}</span>
  </p>`;
}

/** @param {{ name: string, explanation: string }} cause */
const explained = ({ name, explanation }) => html`<p><b>${name}.</b> ${explanation}</p>`;

/** @param {string} id */
const mistakeNote = (id) => explained({ name: mistakeText()[id][0], explanation: mistakeText()[id][1] });

/** @param {string[][]} rows */
const timesView = ([[, ...sizes], ...rows]) => html`<table class="times">
  <tr><td></td>${sizes.map((size) => html`<th scope="col">${size}</th>`)}</tr>
  ${rows.map(([ground, ...times]) => html`<tr><th scope="row">${ground}</th>${times.map((time) => html`<td>${time}</td>`)}</tr>`)}
</table>`;

/** @param {Checked} checked */
export function verdictView({ report, notes }) {
  const [text, words, { failure }] = [runText(), describeReport(report), checking];
  const misstep = failure && misstepSentence(failure.problem);
  const answers = failure && failure.got !== null ? ` · ${text.answers(failure.got, failure.expected)}` : "";
  const findings = html`${words.findings.map((finding) => html`<p class="hint">${finding}</p>`)}`;
  // With a mistake's name or its place, the evidence can wait.
  const folded = Boolean(misstep) || words.mistakes.length > 0;
  return html`<section class="card check-report" tabindex="-1" data-testid="verdict" data-verdict=${report.verdict} data-report=${jsonOf(report)}>
    <h2 class=${report.verdict === "passed" ? "right" : ""}>${words.headline}${answers}</h2>
    ${misstep ?? html`<p class="sentence">${words.summary}</p>`}
    ${words.message && html`<code data-testid="message">${words.message}</code>`}
    ${words.mistakes.map(explained)}
    ${words.causesIntro && html`<p>${words.causesIntro}</p>`} ${words.causes.map(explained)}
    ${words.times.length > 0 ? timesView(words.times) : null}
    ${folded ? html`<details><summary>${text.more}</summary>${words.mistakes.map(({ id }) => mendView(id))} ${findings}</details>` : findings}
    ${notes.map((note) => html`<p class="notice" data-note=${note}>${programNotes()[note]}</p>`)}
    ${checking.running && html`<p class="hint" data-testid="tracing">${text.stages.tracing}</p>`}
    ${source.text === checking.checkedText ? null : html`<p class="notice">${text.edited}</p>`}
  </section>`;
}

/** A link has only the grid, the answer and the mistake's name. @param {Failure} failure */
export function linkedVerdict({ got, expected, mistake }) {
  const text = runText();
  return html`<section class="card check-report" data-testid="linked-failure">
    <h2>${text.linked} · ${text.answers(got, expected)}</h2>
    ${mistake && html`${mistakeNote(mistake)} <details><summary>${text.more}</summary>${mendView(mistake)}</details>`}
    <p class="hint">${text.linkedHint}</p>
  </section>`;
}
