// A run's counters, and how far its recording has got.

import { html } from "lit-html";
/** @import { Frame } from "../../model/replay.js" */
import { number } from "../../i18n/language.js";
import { methodText } from "../../i18n/methods.js";
import { button } from "../widgets/buttons.js";

/** @param {Frame} frame */
export function counters({ status: { work } }) {
  const { counters: names } = methodText();
  const rows = [
    [names.cells, work.cells],
    [names.comparisons, work.comparisons],
    [names.finds, work.finds],
    [names.hops, work.hops],
    [names.heap, work.pushes + work.pops],
    [names.depth, work.peakDepth],
  ];
  return html`<dl class="counters">${rows.map(([name, count]) => html`<div><dt>${name}</dt><dd>${number(Number(count))}</dd></div>`)}</dl>`;
}

/** Says so if the run is not all there: it is still being recorded, has paused, or has hit the limit. @param {Frame} frame */
export function recordingStatus({ replay, recording, overview, problem }) {
  const text = methodText();
  if (recording.cutShort) return html`<p class="notice" role="status">${text.cutShort(recording.steps)}</p>`;
  if (recording.complete || (!replay.lengthy && overview.withinJudgeLimits)) return null;
  const { ladders, labelled } = replay.outcome;
  const progress = (labelled / problem.cells.length + (3 * ladders) / Math.max(1, overview.regions - 1)) / 4;
  return html`<div class="notice recording" data-testid="recording">
    <p>${replay.paused ? text.paused(ladders, overview.regions - 1) : text.recording(recording.steps)}</p>
    <progress value=${progress} aria-label=${text.progress}></progress>
    ${replay.paused ? button(text.goOn, () => replay.resume()) : null}
  </div>`;
}
