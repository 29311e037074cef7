// The worker that runs JavaScript. It has no clock: the page ends it when a call takes too long.

import { javascriptServer } from "../../../../checker/languages/javascript/server.js";
import { limitMemory } from "./memory.js";
import { serve } from "./serve.js";

const scope = /** @type {any} */ (globalThis);

/** The page's policy forbids `eval`, and the sandbox inherits it. So the harness's is made of a blob. @param {string} expression */
scope.eval = (expression) => {
  const url = URL.createObjectURL(new Blob([`globalThis.evaluated = ${expression}`], { type: "text/javascript" }));
  scope.importScripts(url);
  URL.revokeObjectURL(url);
  return scope.evaluated;
};

serve(async (_, send) => {
  limitMemory();
  return javascriptServer(send);
});
