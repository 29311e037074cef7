// The worker's script. It fills one order with the page's own compiled core or, given none, rehearses a paste.

import { generate, initSync, write } from "#core";
import { prepare } from "./prepare.js";

function rehearse() {
  const problem = generate({ terrain: "noise", rows: 150, cols: 150, low: 1, high: 10_000, seed: 1 });
  prepare({ text: write(problem, "judge"), height: 0 });
  close();
}

addEventListener("message", ({ data: { module, order } }) => {
  initSync({ module });
  if (!order) return rehearse();
  try {
    postMessage({ prepared: prepare(order) });
  } catch (error) {
    // A copied Error loses its code and its place in the text.
    const { message, ...details } = /** @type {Error} */ (error);
    postMessage({ message, details });
  }
});
