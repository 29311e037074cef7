// The offer to a newcomer: a small tag on the lesson's button, and nothing that needs dismissing.

import { html } from "lit-html";
import { update } from "../state.js";
import { lessonText } from "../text/lesson.js";
import { progress, saveProgress } from "./progress.js";

/** Someone who has passed it by this often is no newcomer. */
const MOST_OFFERS = 3;

let offered = false;

export function offerLesson() {
  offered = progress.card === null && progress.offers < MOST_OFFERS;
  if (offered) saveProgress({ offers: progress.offers + 1 });
  update();
}

export function lessonLabel() {
  const { name, offer } = lessonText();
  const tag = html`<span class="lesson-offer" data-testid="lesson-offer" aria-hidden="true">${offer}</span>`;
  return html`${offered && progress.card === null ? tag : null}${name}`;
}
