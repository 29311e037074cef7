// What came of one call of a learner's `solution`, wherever it ran.

/** @import { Note } from "./report.js" */

/**
 * A line counts from 1 in the learner's own text. `crash` is the harness's word on the kind of a crash, `printing`
 * says that the call printed a great deal, and `note` is something more to tell the learner.
 * @typedef {{ kind: "answer", value: number, ms: number }
 *   | { kind: "not-a-number", text: string }
 *   | { kind: "crash", crash: "stack" | "other", message: string, line: number | null }
 *   | { kind: "no-run", message: string, line: number | null, note?: Note }
 *   | { kind: "timeout", ms: number, printing?: boolean }
 *   | { kind: "memory", printing?: boolean }
 *   | { kind: "our-limit", message: string, note?: Note }
 *   | { kind: "missing" }} Outcome
 */

/**
 * How a program is loaded for a grid. The check itself uses only `fresh`; the other two are for the notes.
 * - `fresh`: anew, without its example calls.
 * - `reused`: not again, so it has the globals that the grid before left behind.
 * - `examples`: anew and whole, as on the judge.
 * @typedef {"fresh" | "reused" | "examples"} Loading
 */

/** The message of a `no-run` outcome when the program is valid but has nothing to call. */
export const NO_SOLUTION = "there is no solution(land, height)";

/** Messages and returned values are cut to this many characters. */
export const MAX_TEXT = 300;

/** A harness reports each time that one call has printed this many times more. */
export const MANY_PRINTS = 20_000;

/** What one call may take, where a runner can set a limit. */
export const MEMORY_MEBIBYTES = 1024;

/**
 * After such an outcome, the rest of a batch would only take long to say the same.
 * @param {Outcome} outcome
 */
export const endsBatch = ({ kind }) => kind === "timeout" || kind === "memory" || kind === "no-run";

/**
 * The outcome, marked if the call was stopped while it printed.
 * @param {Outcome} outcome
 * @param {boolean} printing
 * @returns {Outcome}
 */
export const withPrinting = (outcome, printing) =>
  printing && (outcome.kind === "timeout" || outcome.kind === "memory") ? { ...outcome, printing } : outcome;
