// Gives calls to a process that holds a learner's program, and collects their outcomes.

/** @import { Call } from "../www/model/program/notes.js" */
/** @import { Outcome } from "../www/model/program/outcome.js" */
import { MAX_TEXT } from "../www/model/program/outcome.js";
import { READY } from "../www/model/program/records.js";
import { start, stop } from "./processes.js";

/**
 * A process that prints `READY`, and then answers each line of its input with a line.
 * @typedef {object} Harness
 * @property {string[]} command
 * @property {NodeJS.ProcessEnv} [env]
 * @property {(call: Call, limitMs: number) => string} encode
 * @property {(line: string) => { outcome?: Outcome, printing?: boolean }} decode
 * @property {number} graceMs How long after the limit it is ended, if it has a clock of its own.
 */

const START_LIMIT_MS = 30_000;
/** Of a program's own output, only so much is kept at a time. */
const TAIL = 8000;
/** A crash that takes the process with it costs a new start, so a batch ends after so many. */
const MAX_DEATHS = 25;

/** @param {number | null} status @param {string | null} signal @param {string} errors @returns {Outcome} */
function death(status, signal, errors) {
  if (/out of memory|Cannot allocate memory|invalid (array|table) (size|length)|invalid size error/i.test(errors)) {
    return { kind: "memory" };
  }
  if (signal === "SIGKILL") return { kind: "our-limit", message: "the system stopped the program" };
  const how = signal ? `was ended by ${signal}` : `ended with status ${status}`;
  const last = errors.trim().split("\n").at(-1);
  return { kind: "crash", message: `the program ${how}${last ? `: ${last}` : ""}`.slice(0, MAX_TEXT), line: null };
}

export class Runner {
  /** Whether the last call that was stopped had been printing. */
  stoppedWhilePrinting = false;
  /** @type {ReturnType<typeof start> | undefined} */
  #child;
  #harness;
  #folder;

  /** @param {Harness} harness @param {string} folder */
  constructor(harness, folder) {
    this.#harness = harness;
    this.#folder = folder;
  }

  /** Makes the calls in order, up to the first that has to be stopped. @param {Call[]} calls @param {number} limitMs */
  async run(calls, limitMs) {
    /** @type {Outcome[]} */
    const outcomes = [];
    for (let deaths = 0; outcomes.length < calls.length && deaths < MAX_DEATHS; deaths++) {
      outcomes.push(...(await this.#inOneProcess(calls.slice(outcomes.length), limitMs)));
      if (outcomes.at(-1)?.kind !== "crash") break;
    }
    return outcomes;
  }

  close() {
    if (this.#child) stop(this.#child);
    this.#child = undefined;
  }

  /** @param {Call[]} calls @param {number} limitMs @returns {Promise<Outcome[]>} */
  #inOneProcess(calls, limitMs) {
    const { command, env, encode, decode, graceMs } = this.#harness;
    let ready = this.#child?.exitCode === null && this.#child.signalCode === null;
    const child = ready && this.#child ? this.#child : start(command, this.#folder, env);
    this.#child = child;

    return new Promise((resolve) => {
      /** @type {Outcome[]} */
      const outcomes = [];
      let [unfinished, errors, printing] = ["", "", false];
      /** @type {NodeJS.Timeout | undefined} */
      let timer;

      const wait = () => {
        clearTimeout(timer);
        /** @type {Outcome} */
        const late = ready
          ? { kind: "timeout", ms: limitMs }
          : { kind: "no-run", message: `the program did not start in ${START_LIMIT_MS / 1000} s`, line: null };
        const own = setTimeout(
          // After a stall of this process, timers come before the output that is waiting.
          () => setImmediate(() => timer === own && take(late)),
          ready ? limitMs + graceMs : START_LIMIT_MS,
        );
        timer = own;
      };

      /** @param {Outcome} outcome @param {boolean} [isLast] */
      const take = (outcome, isLast = ["timeout", "memory", "no-run"].includes(outcome.kind)) => {
        outcomes.push(outcome);
        if (outcome.kind === "timeout" || outcome.kind === "memory") this.stoppedWhilePrinting = printing;
        printing = false;
        if (!isLast && outcomes.length < calls.length) return wait();
        clearTimeout(timer);
        timer = undefined;
        child.stdout.off("data", onOutput);
        child.stderr.off("data", onErrors);
        child.off("close", onClose).off("error", onError);
        if (isLast) this.close();
        resolve(outcomes);
      };

      /** @param {string} text */
      const onOutput = (text) => {
        const lines = (unfinished + text).split("\n");
        unfinished = lines.pop()?.slice(-TAIL) ?? "";
        for (const line of lines) {
          if (!timer) return;
          if (!ready && line.includes(READY)) {
            ready = true;
            wait();
          }
          const message = decode(line);
          printing ||= message.printing ?? false;
          if (message.outcome) take(message.outcome);
        }
      };
      /** @param {string} text */
      const onErrors = (text) => {
        errors = (errors + text).slice(-TAIL);
      };
      /** @param {number | null} status @param {string | null} signal */
      const onClose = (status, signal) => {
        const outcome = death(status, signal, errors);
        take(!ready && outcome.kind === "crash" ? { ...outcome, kind: "no-run" } : outcome, true);
      };
      /** @param {Error} error */
      const onError = ({ message }) => take({ kind: "our-limit", message }, true);

      child.stdout.on("data", onOutput);
      child.stderr.on("data", onErrors);
      child.on("close", onClose).on("error", onError);
      wait();
      child.stdin.write(calls.map((call) => `${encode(call, limitMs)}\n`).join(""));
    });
  }
}
