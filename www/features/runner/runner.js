// Runs a learner's Python or JavaScript in the sandbox.

/** @import { Problem } from "#core" */
/** @import { Outcome } from "../../model/program/outcome.js" */
/** @import { Call, Reply, Request } from "./inside/serve.js" */
/** @import { Trace } from "./trace.js" */
import { loadPython, loadSandboxScripts } from "./parts.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {"python" | "javascript"} PageLanguage */

const START_MS = { javascript: 15_000, python: 120_000 };
const TRACE_MS = 4000;
/** Beyond a call's limit. Python stops a call itself, and is given time to, since a restart takes seconds. */
const GRACE_MS = { javascript: 250, python: 4000 };

/** There is one sandbox, which is kept from run to run. @type {{ language: PageLanguage, sandbox: Sandbox } | undefined} */
let kept;

export class NoRuntime extends Error {}

export class Runner {
  /** Whether a call was printing a great deal when it was stopped. */
  printing = false;
  #source;
  #language;
  #signal;

  /** @param {string} source A text that `tidy` has been through. @param {PageLanguage} language @param {AbortSignal} signal */
  constructor(source, language, signal) {
    this.#source = source;
    this.#language = language;
    this.#signal = signal;
    // What one program has done to the built-in objects should not meet the next, and JavaScript starts quickly.
    if (language === "javascript") kept?.sandbox.close();
  }

  /** Starts the runtime, unless it is running. Throws `NoRuntime` if it cannot. @returns {Promise<Sandbox>} */
  async start(mayRetry = true) {
    const [language, signal] = [this.#language, this.#signal];
    if (kept?.language === language && kept.sandbox.open) return kept.sandbox;
    const scripts = await loadSandboxScripts();
    const runtime = language === "python" ? await loadPython() : { worker: scripts.javascriptWorker, files: {} };
    signal.throwIfAborted();
    if (!runtime) throw new NoRuntime("python.js is not beside the page");
    kept?.sandbox.close();
    const sandbox = new Sandbox(scripts, runtime.worker);
    kept = { language, sandbox };
    const breakdown = await sandbox.ask({ start: runtime.files }, { patienceMs: START_MS[language], signal });
    // Frames share a process, so the last program may have taken this one with it as it ran out of memory.
    if (breakdown?.kind === "memory" && mayRetry) return this.start(false);
    if (breakdown) throw new NoRuntime("message" in breakdown ? breakdown.message : "the sandbox did not start");
    return sandbox;
  }

  /**
   * The outcomes, in order. They end at the first call that is stopped.
   * @param {Call[]} calls @param {number} limitMs For each.
   */
  async run(calls, limitMs) {
    /** @type {Outcome[]} */
    const outcomes = [];
    let printing = false;
    const breakdown = await this.#ask({ source: this.#source, calls, limitMs }, limitMs, ({ outcome, manyPrints }) => {
      this.printing ||= printing && outcome?.kind === "timeout";
      printing = Boolean(manyPrints);
      if (outcome) outcomes.push(outcome);
    });
    this.printing ||= printing && breakdown?.kind === "timeout";
    if (breakdown) outcomes.push(breakdown.kind === "timeout" ? { kind: "timeout", ms: limitMs } : breakdown);
    return outcomes;
  }

  /** Undefined if the runtime broke down. @param {Problem} traced */
  async trace(traced) {
    /** @type {Trace | undefined} */
    let trace;
    await this.#ask({ source: this.#source, traced, limitMs: TRACE_MS }, 2 * TRACE_MS, (reply) => {
      trace ??= reply.trace;
    });
    return trace;
  }

  /** @param {Request} request @param {number} limitMs @param {(reply: Reply) => void} onReply */
  async #ask(request, limitMs, onReply) {
    const sandbox = await this.start();
    return sandbox.ask(request, { patienceMs: limitMs + GRACE_MS[this.#language], signal: this.#signal, onReply });
  }
}
