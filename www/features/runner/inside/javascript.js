// The worker that runs JavaScript. It has no clock: the page ends it when a call takes too long.

/** @import { Outcome } from "../../../model/program/outcome.js" */
import { latest } from "../../../model/latest.js";
import { JavaScriptProgram } from "../../../model/program/javascript.js";
import { traceJavaScript } from "./javascript-tracer.js";
import { limitMemory } from "./memory.js";
import { serve } from "./serve.js";

const scope = /** @type {any} */ (globalThis);

/** The page's policy forbids `eval`, and the sandbox inherits it. So the harness's is made of a blob. @param {string} expression */
scope.eval = (expression) => {
  const url = URL.createObjectURL(new Blob([`self.evaluated = ${expression}`], { type: "text/javascript" }));
  scope.importScripts(url);
  URL.revokeObjectURL(url);
  return scope.evaluated;
};

/** `new Function` works on the judge. @param {Outcome} outcome @returns {Outcome} */
const excused = (outcome) =>
  "message" in outcome && outcome.message.startsWith("EvalError")
    ? { kind: "our-limit", message: "code cannot be made from text here" }
    : outcome;

serve(async (_, onPrints) => {
  limitMemory();
  const programOf = latest((/** @type {string} */ source) => new JavaScriptProgram(source, { onPrints }));
  return {
    run: (source, land, height, loading) => excused(programOf(source).run(land, height, loading)),
    trace: traceJavaScript,
  };
});
