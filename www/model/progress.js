// The lesson's cards whose task has been done. Each has a key of its own, so that two tabs lose none.

import { memoize } from "es-toolkit";
import { recall, remember } from "./storage.js";
import { store } from "./store.js";

const [marked, setMarked] = store(/** @type {Record<string, boolean>} */ ({}));

/** Storage format 1 kept them all in one list. */
const wasDone = memoize((/** @type {string} */ card) => {
  const listed = recall("lesson")?.done;
  return (recall(`lesson-done:${card}`) ?? (Array.isArray(listed) && listed.includes(card))) === true;
});

/** @param {string} card */
export const isCardDone = (card) => marked[card] ?? wasDone(card);

/** @param {string} card @param {boolean} done */
export function markCard(card, done) {
  remember(`lesson-done:${card}`, done);
  setMarked({ [card]: done });
}
