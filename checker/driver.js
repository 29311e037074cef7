// Takes a program from its first grid to its last piece of evidence, wherever it runs.

/** @import { CheckProgress, Problem } from "#core" */
/** @import { Report } from "./report.js" */
/** @import { Runner } from "./runner.js" */
import { firstReport, withBestLine } from "./report.js";
import { runCheck } from "./stages/check.js";
import { fixStage } from "./stages/fix.js";
import { notesStage } from "./stages/notes.js";
import { profileStage } from "./stages/profile.js";
import { sanitizerFindings } from "./stages/sanitizer.js";
import { traceStage } from "./stages/trace.js";

/** @typedef {CheckProgress | { stage: "tracing" | "profiling" | "fixing", fraction: number, tried?: number, budgetMs?: number }} Progress */

/**
 * @typedef {object} StageContext
 * @property {Runner} runner
 * @property {Report} report As the stages before this one have left it.
 * @property {AbortSignal} signal
 * @property {number} deadline The `performance.now()` by which the last stage must end.
 * @property {(progress: Progress) => void} onProgress
 * @property {(changes: Partial<Report>) => void} update Adds evidence, which the learner sees at once.
 */

/** It returns at once if it does not apply to the report. @typedef {(context: StageContext) => Promise<void>} Stage */

/** What follows the verdict and its notes. @type {Stage[]} */
const STAGES = [traceStage, profileStage, fixStage];

/** No call of the check starts later than this. One that has started may take 30 s. */
const CHECK_BUDGET_MS = 80_000;
const WHOLE_BUDGET_MS = 110_000;

/**
 * @param {Runner} runner
 * @param {object} [options]
 * @param {Problem} [options.first] The old counterexample, which is tried before any other grid.
 * @param {boolean} [options.skipsSearch] Whether to leave out the search for a fix, which is the longest stage.
 * @param {AbortSignal} [options.signal] The same as the runner's.
 * @param {(progress: Progress) => void} [options.onProgress]
 * @param {(report: Report) => void} [options.onReport] Called with the verdict, and again whenever evidence is added.
 * @returns {Promise<Report>}
 */
export async function examine(runner, options = {}) {
  const { first, signal = new AbortController().signal, onProgress = () => {}, onReport = () => {} } = options;
  const began = performance.now();
  const deadline = began + WHOLE_BUDGET_MS;

  const { notes, ...verdict } = await runCheck(runner, { first, onProgress, deadline: began + CHECK_BUDGET_MS });
  let report = firstReport(verdict, runner.language.id, notes);
  report = { ...report, ...(await notesStage(runner, report)) };
  report = withBestLine({ ...report, ...(await sanitizerFindings(runner, report)) });
  signal.throwIfAborted();
  onReport(report);

  /** @param {Partial<Report>} changes */
  const update = (changes) => {
    signal.throwIfAborted();
    report = withBestLine({ ...report, ...changes });
    onReport(report);
  };
  for (const stage of STAGES.filter((each) => each !== fixStage || !options.skipsSearch)) {
    if (performance.now() < deadline) await stage({ runner, report, signal, deadline, onProgress, update });
  }
  return report;
}
