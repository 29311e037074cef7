// A worker's side of the talk with the page, for either language.

/** @import { HarnessMessage, HarnessRequest } from "../../../../checker/protocol.js" */
/** @import { Call } from "../../../../checker/runner.js" */
import { endsBatch } from "../../../../checker/outcome.js";

/**
 * No call starts after `budgetMs`.
 * @typedef {{ start: Record<string, string> }
 *   | { source: string, calls: Call[], limitMs: number, budgetMs: number }
 *   | { source: string, task: string, input: object, limitMs: number }} Request
 */

/**
 * `done` ends a request. So does `failure`, after which the worker can take no more.
 * @typedef {HarnessMessage & { failure?: string, done?: true }} Reply
 */

/** @typedef {(source: string, request: HarnessRequest) => HarnessMessage} Server */

/** @param {(files: Record<string, string>, send: (message: HarnessMessage) => void) => Promise<Server>} start */
export function serve(start) {
  /** @type {Server} */
  let server;

  /**
   * @param {Request} request
   * @param {(reply: Reply) => void} reply
   */
  async function answer(request, reply) {
    if ("start" in request) {
      server = await start(request.start, reply);
    } else if ("task" in request) {
      const { source, ...task } = request;
      reply(server(source, task));
    } else {
      const deadline = performance.now() + request.budgetMs;
      for (const call of request.calls) {
        const { outcome } = server(request.source, { ...call, limitMs: request.limitMs });
        reply({ outcome });
        if (!outcome || endsBatch(outcome) || performance.now() > deadline) break;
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
