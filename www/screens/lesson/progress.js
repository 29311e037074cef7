// Where the learner is in the lesson, kept between visits.

import { recall, remember } from "../storage.js";

const KEY = "lesson";
const stored = recall(KEY);

export const progress = {
  /** The open card, or null for someone who has never opened the lesson. @type {string | null} */
  card: typeof stored?.card === "string" ? stored.card : null,
  /** The cards whose task has been done. @type {string[]} */
  done: Array.isArray(stored?.done) ? stored.done : [],
  /** The visits on which the lesson has been offered. @type {number} */
  offers: Number.isInteger(stored?.offers) ? stored.offers : 0,
};

/** @param {Partial<typeof progress>} changes */
export const saveProgress = (changes) => remember(KEY, Object.assign(progress, changes));
