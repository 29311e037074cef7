// The words for the latest step.

import { html } from "lit-html";
import { controlText } from "../../i18n/controls.js";
import { bilingual, language, number } from "../../i18n/language.js";
import { panelText } from "../../i18n/panels.js";
/** @import { Event } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
import { sentences as en } from "../../i18n/steps-en.js";
import { sentences as ko } from "../../i18n/steps-ko.js";
import { isPlaying } from "../../model/playback.js";
import { Announcer } from "../widgets/announcer.js";

const sentences = bilingual(en, ko);

/** @param {Frame} frame */
export const sentence = (frame) =>
  /** @type {(event: Event, frame: Frame) => unknown} */ (sentences()[frame.event.kind])(frame.event, frame);

const announcer = new Announcer("spoken-step");

/** Reads out the step at which the run comes to rest. @param {Frame} frame @param {string} testId Of the sentence. */
export function spokenStep({ recording, t }, testId) {
  const position = controlText().position(t, recording.steps);
  const words = () => `${position}. ${document.querySelector(`[data-testid=${testId}]`)?.textContent ?? ""}`;
  return announcer.view(isPlaying() ? null : [recording, t, language()], words);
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
export function proofSentence({ proof: { cut, route } }) {
  const text = panelText();
  const words = cut
    ? text.cut(cut.total, cut.crossings[0].cost, cut.crossings[1]?.cost)
    : route && text.route(route.length - 1);
  return words && html`<p class="notice" data-testid="proof">${words}</p>`;
}

/** @param {string} testId @param {number} value */
export const amount = (testId, value) => html`<b data-testid=${testId} data-value=${value}>${number(value)}</b>`;
