// The check of the learner's program: under way, waiting for a round trip's output, or ended.

/** @import { CheckProgress, Problem } from "#core" */
/** @import { Checked } from "../../features/runner/check.js" */
/** @import { PageLanguage } from "../../features/runner/runner.js" */
/** @import { Link, LinkParts } from "../../model/link/link.js" */
import { attempt } from "es-toolkit";
import * as v from "valibot";
import { mistakeCatalogue, solve } from "#core";
import { checkProgram, followProgram } from "../../features/runner/check.js";
import { NoRuntime, Runner } from "../../features/runner/runner.js";
import { MAX_TRACED_SIDE } from "../../features/runner/trace.js";
import { Trip } from "../../features/runner/trip.js";
import { landOf, problemOf } from "../../model/cells.js";
import { badPart } from "../../model/link/link.js";
import { tidy } from "../../model/program/language.js";
import { readRecords } from "../../model/program/records.js";
import { store } from "../../model/store.js";
import { focusAfterRender } from "../../ui/after-render.js";
import { keepCounterexample, oldCounterexample, programLanguage, source } from "./source.js";
import { showTrace } from "./stepping.js";

/** @typedef {{ problem: Problem, got: number | null, expected: number, mistake?: string }} Failure */

/** A larger grid would make every change of the address slow. */
const MAX_LINKED_SIDE = 40;
const FAILED = v.tuple([v.pipe(v.array(v.array(v.number())), v.nonEmpty()), v.number(), v.nullable(v.number())]);

const NOTHING = {
  /** Ends the work that is under way. */
  running: /** @type {AbortController | null} */ (null),
  progress: /** @type {CheckProgress | "starting" | "tracing"} */ ("starting"),
  trip: /** @type {Trip | null} */ (null),
  /** What is in the field for the round trip's output. */
  output: "",
  /** Why there is no report. */
  hitch: /** @type {"no-program" | "no-language" | "cancelled" | "stale" | "empty" | "no-runtime" | null} */ (null),
  /** The browser's words on why a runtime did not start. */
  detail: "",
  /** The text that is being checked, or was. */
  checkedText: "",
  checked: /** @type {Checked | null} */ (null),
  /** From the report, or from a link. */
  failure: /** @type {Failure | null} */ (null),
};

const [checking, setChecking] = store({ ...NOTHING });

export { checking };

/** @param {Partial<typeof NOTHING>} state */
function startAgain(state) {
  checking.running?.abort();
  showTrace(undefined);
  setChecking({ ...NOTHING, checkedText: source.text, ...state });
}

/** A report that has arrived stays. */
export function cancelCheck() {
  checking.running?.abort();
  setChecking({ running: null, hitch: checking.checked ? null : "cancelled" });
}

/** @param {Checked} checked */
function showReport(checked) {
  const { land, height, expected, got, mistakes, verdict } = checked.report;
  const problem = land && height !== null && verdict !== "no-run" ? problemOf(land, height) : undefined;
  const failure = problem && expected !== null ? { problem, got, expected, mistake: mistakes[0] } : null;
  if (verdict !== "no-run") keepCounterexample(problem);
  setChecking({ checked, failure, trip: null, hitch: null });
  // Someone who has gone on typing keeps the focus.
  if (source.text === checking.checkedText) focusAfterRender("[data-testid=verdict]");
  return failure;
}

/** @param {PageLanguage} language @param {AbortSignal} signal */
async function runInPage(language, signal) {
  const runner = new Runner(tidy(source.text), language, signal);
  await runner.start();
  const setup = { language, first: oldCounterexample() };
  const failure = showReport(await checkProgram(runner, setup, (progress) => setChecking({ progress })));
  if (!failure || failure.problem.rows > MAX_TRACED_SIDE) return;
  setChecking({ progress: "tracing" });
  showTrace(await followProgram(runner, failure.problem, failure.got));
}

/** @param {"java" | "cpp" | "python"} language */
const startTrip = (language) => startAgain({ trip: new Trip(source.text, language, oldCounterexample()) });

/** Only a click or a key calls this: nothing in a link does. */
export async function runProgram() {
  const language = programLanguage();
  if (!language) return startAgain({ hitch: source.text.trim() ? "no-language" : "no-program" });
  if (language === "java" || language === "cpp") return startTrip(language);
  const running = new AbortController();
  startAgain({ running });
  try {
    await runInPage(language, running.signal);
  } catch (error) {
    if (running.signal.aborted) return;
    if (!(error instanceof NoRuntime)) throw error;
    if (checking.checked) return;
    if (language === "python") startTrip(language);
    else setChecking({ hitch: "no-runtime", detail: error.message });
  } finally {
    if (checking.running === running) setChecking({ running: null });
  }
}

/** @param {string} output */
export function typeOutput(output) {
  const judged = output.trim() ? checking.trip?.judge(output) : undefined;
  if (typeof judged === "object") showReport(judged);
  else setChecking({ output, hitch: judged ?? null });
}

/** Says whether a pasted text is a round trip's output. The same file can be made again after a reload. @param {string} text */
export function takeOutput(text) {
  const language = programLanguage();
  const hasRecords = readRecords(text, 0).length > 0;
  if (hasRecords && !checking.trip && language && language !== "javascript") startTrip(language);
  if (!checking.trip || !(hasRecords || typeof checking.trip.judge(text) === "object")) return false;
  typeOutput(text);
  return true;
}

/** @param {Failure | null} failure */
const failedPart = (failure) =>
  failure && JSON.stringify([landOf(failure.problem), failure.problem.height, failure.got]);

/** The program itself is never in a link. @returns {LinkParts} */
export function writeFailure() {
  const { failure } = checking;
  return failure && failure.problem.rows <= MAX_LINKED_SIDE
    ? { failed: failedPart(failure), mistake: failure.mistake }
    : {};
}

/** @param {Link} link */
export function readFailure(link) {
  const text = link.get("failed");
  // Back leads here from Watch, and should find the whole report.
  if (!text || text === failedPart(checking.failure)) return () => {};
  const [, failed] = attempt(() => v.parse(FAILED, JSON.parse(text)));
  if (!failed) throw badPart("failed");
  const [land, height, got] = failed;
  if (land.some((row) => row.length !== land[0].length)) throw badPart("failed");
  const problem = problemOf(land, height);
  const mistake = link.oneOf("mistake", Object.values(mistakeCatalogue()).flat());
  const failure = { problem, got, expected: solve(problem).cost, mistake };
  return () => startAgain({ failure });
}
