// Takes a check from its first batch to its report, and follows a program through its counterexample.

/** @import { CheckProgress, Problem, Report, Study } from "#core" */
/** @import { ProgramNote } from "../../model/program/notes.js" */
/** @import { PageLanguage, Runner } from "./runner.js" */
/** @import { Trace } from "./trace.js" */
import { Check, studyTrace, traceWitnesses } from "#core";
import { problemOf } from "../../model/cells.js";
import { findNotes } from "../../model/program/notes.js";

const NOTE_LIMIT_MS = 2000;

/** @typedef {{ report: Report, notes: ProgramNote[] }} Checked */

/**
 * @param {Runner} runner
 * @param {{ language: PageLanguage, first?: Problem }} setup
 * @param {(progress: CheckProgress) => void} onProgress
 * @returns {Promise<Checked>}
 */
export async function checkProgram(runner, setup, onProgress) {
  const check = new Check(setup);
  try {
    for (let batch = check.next(); batch; batch = check.next()) {
      onProgress(check.progress());
      check.tell(await runner.run(batch.cases, batch.limitMs));
    }
    const report = /** @type {Report} */ (check.report());
    if (report.verdict !== "passed") return { report, notes: runner.printing ? ["many-prints"] : [] };
    const notes = await findNotes((calls) =>
      runner.run(
        calls.map(({ land, height, loading }) => ({ problem: problemOf(land, height), loading })),
        NOTE_LIMIT_MS,
      ),
    );
    return { report, notes };
  } finally {
    check.free();
  }
}

/** @param {Trace} trace */
const withAnswer = (trace) => ({ ...trace, answer: trace.outcome.kind === "answer" ? trace.outcome.value : undefined });

/**
 * Undefined if the traced run is not the one that was reported, as with a program that draws random numbers.
 * @param {Runner} runner @param {Problem} problem @param {number | null} got
 * @returns {Promise<{ trace: Trace, study: Study } | undefined>}
 */
export async function followProgram(runner, problem, got) {
  const trace = await runner.trace(problem);
  if (!trace?.lines.length || (trace.outcome.kind === "answer" && trace.outcome.value !== got)) return undefined;
  const onWitnesses = [];
  // A program that did not end here would only keep the learner waiting there too.
  for (const witness of trace.outcome.kind === "timeout" ? [] : traceWitnesses()) {
    const known = await runner.trace(witness);
    if (!known) break;
    onWitnesses.push(withAnswer(known));
  }
  return { trace, study: studyTrace(problem, withAnswer(trace), onWitnesses) };
}
