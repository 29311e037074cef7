// The worker's script. It fills one order with the page's own compiled core.

import { initSync } from "#core";
import { prepare } from "./prepare.js";

addEventListener("message", ({ data: { module, order } }) => {
  initSync({ module });
  postMessage(prepare(order));
});
