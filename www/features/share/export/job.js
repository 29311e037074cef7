// The one export that is under way: its progress, and cancelling it.

import { state, update } from "../state.js";
import { soon } from "../tasks.js";

/** @type {{ done: number, total: number } | null} */
export let job = null;

export function cancelJob() {
  job = null;
  update();
}

/**
 * Lets the page draw and respond between items. A new run cancels it too, since that frees the recording.
 * @template T
 * @param {T[]} items @param {(item: T) => void} work
 * @returns {Promise<boolean>} Whether it reached the end.
 */
export async function eachWithProgress(items, work) {
  const { loaded } = state;
  const mine = { done: 0, total: items.length };
  job = mine;
  try {
    for (const item of items) {
      update();
      await new Promise((resume) => soon(() => resume(null)));
      if (job !== mine || state.loaded !== loaded) return false;
      work(item);
      mine.done++;
    }
    return true;
  } finally {
    if (job === mine) cancelJob();
  }
}
