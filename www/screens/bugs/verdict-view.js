// What the check found: one sentence first, and the evidence one click away.

import { html } from "lit-html";
/** @import { Report } from "../../../checker/report.js" */
/** @import { Failure } from "./checking.js" */
import { reportJson } from "../../../checker/report.js";
import { runText } from "../../i18n/bugs-run.js";
import { describeNote } from "../../i18n/program.js";
import { describeMistake, describeReport, reportText } from "../../i18n/report.js";
import { latest } from "../../model/latest.js";
import { checking } from "./checking.js";
import { firstWrongView, profileView } from "./evidence-views.js";
import { fixView } from "./fix-view.js";
import { mendView } from "./mistake-view.js";
import { source } from "./source.js";

const jsonOf = latest((/** @type {Report} */ report) => JSON.stringify(reportJson(report)));

/** @param {{ name: string, explanation: string }} cause */
const explained = ({ name, explanation }) => html`<p><b>${name}.</b> ${explanation}</p>`;

/** @param {string[]} sentences */
const hints = (sentences) => sentences.map((sentence) => html`<p class="hint">${sentence}</p>`);

/**
 * What can wait. A mistake's lines are not the learner's, and are labelled so.
 * @param {string[]} mistakes
 * @param {string[]} statistics
 */
function moreView(mistakes, statistics) {
  if (mistakes.length + statistics.length === 0) return null;
  return html`<details>
    <summary>${runText().more}</summary>
    ${mistakes.map((id) => mendView(id, reportText().typical))} ${hints(statistics)}
  </details>`;
}

/** @param {string[][]} rows */
const timesView = ([[, ...sizes], ...rows]) => html`<table class="times">
  <tr><td></td>${sizes.map((size) => html`<th scope="col">${size}</th>`)}</tr>
  ${rows.map(([ground, ...times]) => html`<tr><th scope="row">${ground}</th>${times.map((time) => html`<td>${time}</td>`)}</tr>`)}
</table>`;

/** @param {Report} report */
const messageView = ({ message }) => (message ? html`<code data-testid="message">${message}</code>` : null);

/** @param {Report} report */
const notesView = ({ noteDetails }) =>
  noteDetails.map((note) => html`<p class="notice" data-note=${note.id}>${describeNote(note)}</p>`);

/** @param {Report} report */
const mistakesView = (report) => describeReport(report).mistakes.map(explained);

/** @param {Report} report */
function causesView(report) {
  const { causesIntro, causes, times } = describeReport(report);
  return html`${causesIntro && html`<p>${causesIntro}</p>`} ${causes.map(explained)}
    ${times.length > 0 ? timesView(times) : null}`;
}

/** What stands under the headline, the strongest first. @type {((report: Report) => unknown)[]} */
const EVIDENCE_VIEWS = [fixView, messageView, notesView, profileView, firstWrongView, mistakesView, causesView];

/** @param {Report} report */
export function verdictView(report) {
  const text = runText();
  const words = describeReport(report);
  const { failure, running, progress } = checking;
  const answers = failure && failure.got !== null ? ` · ${text.answers(failure.got, failure.expected)}` : "";
  const isClean = report.verdict === "passed" && !report.notes.includes("top-level-fails");
  return html`<section class="card check-report" tabindex="-1" data-testid="verdict" data-verdict=${report.verdict} data-report=${jsonOf(report)}>
    <h2 class=${isClean ? "right" : ""}>${words.headline}${answers}</h2>
    ${answers && report.evidence ? null : html`<p class="sentence">${words.summary}</p>`}
    ${EVIDENCE_VIEWS.map((view) => view(report))}
    ${hints(words.findings)} ${moreView(report.mistakes, words.statistics)}
    ${running && progress.stage !== "fixing" ? html`<p class="hint" data-testid="tracing">${text.stages[progress.stage]}</p>` : null}
    ${source.text === checking.checkedText ? null : html`<p class="notice">${text.edited}</p>`}
  </section>`;
}

/** A link has only the grid, the answer and the mistake's name. @param {Failure} failure */
export function linkedVerdict({ got, expected, mistake }) {
  const text = runText();
  return html`<section class="card check-report" data-testid="linked-failure">
    <h2>${text.linked} · ${text.answers(got, expected)}</h2>
    ${mistake && html`${explained(describeMistake(mistake))} ${moreView([mistake], [])}`}
    <p class="hint">${text.linkedHint}</p>
  </section>`;
}
