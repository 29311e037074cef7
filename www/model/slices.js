// Long work, done in slices so that the page goes on responding.

import { changed } from "./store.js";

const SLICE_MS = 10;

/** Lets the browser do what is waiting, without the delay that it adds to nested timers. @returns {Promise<void>} */
export const yieldToBrowser = () =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });

/** @param {() => boolean} advance Does a little of the work, and says whether there is more. */
export async function inSlices(advance) {
  // The next picture goes first, which halves the wait after a paste. Node has no frames.
  await new Promise(globalThis.requestAnimationFrame ?? setTimeout);
  for (let more = true; more; changed()) {
    await yieldToBrowser();
    const deadline = performance.now() + SLICE_MS;
    do more = advance();
    while (more && performance.now() < deadline);
  }
}
