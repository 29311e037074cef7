// The worker's script. It fills one order, with the page's own compiled core.

import { initSync } from "#core";
import { prepare } from "./prepare.js";

addEventListener("message", ({ data: { module, order } }) => {
  initSync({ module });
  try {
    postMessage({ prepared: prepare(order) });
  } catch (error) {
    // A copied Error loses its code and its place in the text.
    const { message, ...details } = /** @type {Error} */ (error);
    postMessage({ message, details });
  }
});
