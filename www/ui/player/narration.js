// The sentence for the latest step, and the running totals.

/** @import { Event } from "#core" */
/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { Announcer } from "../board/announcer.js";
import { hasProof, shownProof } from "../proof.js";
import { state, update } from "../state.js";
import { solutionAt } from "../sweep.js";
import { controlText } from "../text/controls.js";
import { bilingual, number } from "../text/language.js";
import { methodText } from "../text/methods.js";
import { panelText } from "../text/panels.js";
import { sentences as en } from "../text/steps-en.js";
import { sentences as ko } from "../text/steps-ko.js";
import { menu } from "./menu.js";
import { counters, recordingStatus } from "./work.js";

const sentences = bilingual(en, ko);

/** @param {Frame} frame */
export const sentence = (frame) =>
  /** @type {(event: Event, frame: Frame) => unknown} */ (sentences()[frame.event.kind])(frame.event, frame);

const announcer = new Announcer("spoken-step");

/** Reads out the step at which the run comes to rest. @param {Frame} frame @param {string} testId Of the sentence. */
export function spokenStep({ recording, t }, testId) {
  const position = controlText().position(t, recording.steps);
  const words = () => `${position}. ${document.querySelector(`[data-testid=${testId}]`)?.textContent ?? ""}`;
  return announcer.view(state.playing ? null : [recording, t, state.language], words);
}

/** @param {Frame} frame */
export function heading({ status, event, problem }) {
  const text = panelText();
  if (!status.phase) return text.problem;
  if (event.kind === "done") return text.finished;
  /** @type {Partial<Record<typeof status.phase, string | false>>} */
  const progress = {
    label: text.cellsLabelled(status.labelled, problem.cells.length),
    borders: text.bordersKept(status.borders),
    edges: text.bordersKept(status.borders),
    join: status.considered > 0 && text.borderOf(status.considered, status.borders),
    grow: status.borders === 0 && text.cellsLabelled(status.labelled, problem.cells.length),
  };
  return [controlText().phases[status.phase], progress[status.phase]].filter(Boolean).join(" · ");
}

/** @param {Frame} frame */
function explanation(frame) {
  const { cut, route } = shownProof(frame);
  const text = panelText();
  const words = cut
    ? text.cut(cut.total, cut.crossings[0].cost, cut.crossings[1]?.cost)
    : route && text.route(route.length - 1);
  return words && html`<p class="notice" data-testid="proof">${words}</p>`;
}

/** @param {Frame} frame */
export function narration(frame) {
  const { status, event, overview } = frame;
  const text = panelText();
  const joining = status.phase && ["join", "rescan", "rewrite", "grow"].includes(status.phase);
  const why = html`<button type="button" class="link" aria-pressed=${state.why} @click=${() => update({ why: !state.why, view: "map" })}>
    ${state.why ? text.hideWhy : text.why}
  </button>`;
  return html`<section class="card narration">
    <h2>${heading(frame)}</h2>
    ${overview.withinJudgeLimits ? null : html`<span class="judge-note" title=${controlText().judgeLimits}>${controlText().outsideJudge}</span>`}
    <p class="sentence" data-testid="narration" data-kind=${event.kind}>${state.draggedHeight === null ? sentence(frame) : controlText().result(solutionAt(frame.problem, state.draggedHeight))}</p>
    ${explanation(frame)}
    <div class="totals">
      <span>${text.spent} <b data-testid="total" data-value=${status.spent}>${number(status.spent)}</b></span>
      ${joining ? html`<span>${text.ladders(status.ladders, overview.regions - 1)}</span>` : null}
      ${joining && status.phase !== "grow" ? html`<span>${text.groups(status.groups)}</span>` : null}
      ${hasProof(frame) ? why : null}
      ${status.phase ? menu(`${methodText().work} ${number(status.clock)}`, counters(frame)) : null}
    </div>
    ${recordingStatus(frame)}
  </section>`;
}
