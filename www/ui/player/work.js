// A run's counters, and how far its recording has got.

import { html } from "lit-html";
/** @import { Work } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
import { number } from "../../i18n/language.js";
import { methodText } from "../../i18n/methods.js";
import { button, keysOf } from "../widgets/buttons.js";

/** @param {Work} work */
const countsOf = (work) => ({
  cells: work.cells,
  comparisons: work.comparisons,
  finds: work.finds,
  hops: work.hops,
  heap: work.pushes + work.pops,
  depth: work.peakDepth,
});

/** @param {Work} work */
export const largestCount = (work) => Math.max(...Object.values(countsOf(work)));

/** @param {Frame} frame @param {number} fullBar The count that would fill a bar. */
export function counters({ status: { work } }, fullBar) {
  const counts = countsOf(work);
  const row = (/** @type {keyof typeof counts} */ name) =>
    html`<div style="--bar:${fullBar ? counts[name] / fullBar : 0}"><dt>${methodText().counters[name]}</dt><dd>${number(counts[name])}</dd></div>`;
  return html`<dl class="counters">${keysOf(counts).map(row)}</dl>`;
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
