// What every way of running a learner's program has in common.

/** @typedef {"python" | "javascript" | "java" | "cpp"} ProgramLanguage */

/**
 * What came of one call of `solution`. A line counts from 1 in the learner's own text.
 * @typedef {{ kind: "answer", value: number, ms: number }
 *   | { kind: "not-a-number", text: string }
 *   | { kind: "crash" | "no-run", message: string, line: number | null }
 *   | { kind: "timeout", ms: number }
 *   | { kind: "our-limit", message: string }
 *   | { kind: "memory" | "missing" }} Outcome
 */

/**
 * How a program is loaded for a grid. The check itself uses only `fresh`; the other two are for the notes.
 * - `fresh`: anew, without its example calls, as on the judge.
 * - `reused`: not again, so it has the globals that the grid before left behind.
 * - `examples`: anew, with its example calls.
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
