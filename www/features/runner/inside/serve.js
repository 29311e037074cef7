// A worker's side of the talk with the page, for either language.

/** @import { Problem } from "#core" */
/** @import { Loading, Outcome } from "../../../model/program/outcome.js" */
/** @import { Trace } from "../trace.js" */
import { landOf } from "../../../model/cells.js";

/** @typedef {{ problem: Problem, loading?: Loading }} Call */

/**
 * @typedef {{ start: Record<string, string> }
 *   | { source: string, calls: Call[], limitMs: number }
 *   | { source: string, traced: Problem, limitMs: number }} Request
 */

/**
 * `done` ends a request. So does `failure`, after which the worker can take no more.
 * @typedef {{ outcome?: Outcome, trace?: Trace, manyPrints?: true, failure?: string, done?: true }} Reply
 */

/**
 * @typedef {object} Runtime
 * @property {(source: string, land: number[][], height: number, loading: Loading, limitMs: number) => Outcome} run
 * @property {(source: string, land: number[][], height: number, limitMs: number) => Trace} trace
 */

/** After one of these, the rest of a batch would only take long to say the same. */
const ENDS_BATCH = ["timeout", "memory", "no-run"];

/** @param {(files: Record<string, string>, onPrints: () => void) => Promise<Runtime>} start */
export function serve(start) {
  /** @type {Runtime} */
  let runtime;

  /** @param {Request} request @param {(reply: Reply) => void} reply */
  async function answer(request, reply) {
    if ("start" in request) {
      runtime = await start(request.start, () => reply({ manyPrints: true }));
    } else if ("traced" in request) {
      const { source, traced, limitMs } = request;
      reply({ trace: runtime.trace(source, landOf(traced), traced.height, limitMs) });
    } else {
      for (const { problem, loading = "fresh" } of request.calls) {
        const outcome = runtime.run(request.source, landOf(problem), problem.height, loading, request.limitMs);
        reply({ outcome });
        if (ENDS_BATCH.includes(outcome.kind)) break;
      }
    }
  }

  /** @param {MessageEvent} event */
  function connect({ ports: [port] }) {
    const reply = (/** @type {Reply} */ message) => port.postMessage(message);
    port.onmessage = ({ data }) =>
      answer(data, reply).then(
        () => reply({ done: true }),
        (error) => reply({ failure: String(error?.message ?? error) }),
      );
  }
  addEventListener("message", connect, { once: true });
  // What a program throws from a timer, after it has returned, is no failure of the worker.
  addEventListener("error", (event) => event.preventDefault());
}
