// The sentence for the latest step, and the running totals.

/** @import { Event } from "#core" */
/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { state } from "../state.js";
import { controlText } from "../text/controls.js";
import { bilingual, number } from "../text/language.js";
import { panelText } from "../text/panels.js";
import { sentences as en } from "../text/steps-en.js";
import { sentences as ko } from "../text/steps-ko.js";

const sentences = bilingual(en, ko);

/** @param {Frame} frame */
function heading({ status, event, problem }) {
  const text = panelText();
  if (!status.phase) return text.problem;
  if (event.kind === "done") return text.finished;
  const progress = {
    label: text.cellsLabelled(status.labelled, problem.cells.length),
    borders: text.bordersKept(status.borders),
    sort: null,
    join: status.considered > 0 && text.borderOf(status.considered, status.borders),
  }[status.phase];
  return [controlText().phases[status.phase], progress].filter(Boolean).join(" · ");
}

/** @param {Frame} frame */
export function narration(frame) {
  const { status, event, overview } = frame;
  const text = panelText();
  const sentence = /** @type {(event: Event, frame: Frame) => unknown} */ (sentences()[event.kind]);
  return html`<section class="card narration">
    <h2>${heading(frame)}</h2>
    <p class="sentence" data-testid="narration" data-kind=${event.kind} aria-live=${state.playing ? "off" : "polite"} aria-atomic="true">${sentence(event, frame)}</p>
    <p class="totals">
      <span>${text.spent} <b data-testid="total" data-value=${status.spent}>${number(status.spent)}</b></span>
      ${
        status.phase === "join"
          ? html`<span>${text.ladders(status.ladders, overview.regions - 1)}</span> <span>${text.groups(status.groups)}</span>`
          : null
      }
      ${overview.withinJudgeLimits ? null : html`<span class="judge-note" title=${controlText().judgeLimits}>${controlText().outsideJudge}</span>`}
    </p>
  </section>`;
}
