// Finds what a program that passed depends on.

/** @import { Loading, Outcome } from "./outcome.js" */
import { landOf } from "../cells.js";
import { EXAMPLES } from "../examples.js";

/** `www/i18n/program.js` has the words. @typedef {"fresh-globals" | "example-calls" | "many-prints"} ProgramNote */
/** @typedef {{ land: number[][], height: number, loading: Loading }} Call */

const GRIDS = Object.values(EXAMPLES).map((problem) => ({ land: landOf(problem), height: problem.height }));

/** @param {Loading} loading */
const calls = (loading) => GRIDS.map((grid) => ({ ...grid, loading }));

/** @param {Outcome[]} usual @param {Outcome[]} other */
export const departs = (usual, other) =>
  other.some((outcome, i) => {
    const before = usual[i];
    if (before?.kind !== "answer" || ["our-limit", "missing", "no-run"].includes(outcome.kind)) return false;
    return outcome.kind !== "answer" || outcome.value !== before.value;
  });

/**
 * Runs a few small grids in each way of loading, and compares the answers.
 * @param {(calls: Call[]) => Promise<Outcome[]>} run Makes the calls in order on one program. It may stop at a time-out.
 * @returns {Promise<ProgramNote[]>}
 */
export async function findNotes(run) {
  const usual = await run(calls("fresh"));
  /** @type {ProgramNote[]} */
  const notes = [];
  if (departs(usual, await run(calls("reused")))) notes.push("fresh-globals");
  if (departs(usual, await run(calls("examples")))) notes.push("example-calls");
  return notes;
}
