// Checks a program in a process of this computer.

/** @import { CheckProgress, Report } from "#core" */
/** @import { ProgramNote } from "../www/model/program/notes.js" */
/** @import { ProgramLanguage } from "../www/model/program/outcome.js" */
/** @import { Finding } from "./toolchains.js" */
import { Check } from "#core";
import { loadCore } from "../www/core/load.js";
import { landOf } from "../www/model/cells.js";
import { tidy } from "../www/model/program/language.js";
import { findNotes } from "../www/model/program/notes.js";
import { makeFolder, removeFolder } from "./processes.js";
import { Runner } from "./runner.js";
import { TOOLCHAINS } from "./toolchains.js";

/** @typedef {Report & { language: ProgramLanguage, notes: ProgramNote[], sanitizer: Finding | null }} Result */

const NOTES_LIMIT_MS = 3000;

/**
 * @param {string} source @param {ProgramLanguage} language @param {(progress: CheckProgress) => void} [onProgress]
 * @returns {Promise<Result>}
 */
export async function checkProgram(source, language, onProgress) {
  await loadCore();
  const check = new Check({ language });
  const folder = makeFolder();
  /** @type {Runner | undefined} */
  let runner;
  try {
    const prepared = await TOOLCHAINS[language](tidy(source), folder);
    if ("failure" in prepared) {
      for (let batch = check.next(); batch; batch = check.next()) check.tell(batch.cases.map(() => prepared.failure));
      return { .../** @type {Report} */ (check.report()), language, notes: [], sanitizer: null };
    }

    const running = new Runner(prepared.harness, folder);
    runner = running;
    for (let batch = check.next(); batch; batch = check.next()) {
      onProgress?.(check.progress());
      const calls = batch.cases.map(({ problem }) => callOf(landOf(problem), problem.height));
      check.tell(await running.run(calls, batch.limitMs));
    }

    const report = /** @type {Report} */ (check.report());
    const { verdict, land, height, mistakes } = report;
    const notes = verdict === "passed" ? await findNotes((calls) => running.run(calls, NOTES_LIMIT_MS)) : [];
    if (verdict === "slow" && running.stoppedWhilePrinting) notes.push("many-prints");
    const isUnexplained = report.ending === "crash" || (verdict === "wrong" && mistakes.length === 0);
    const sanitizer = (isUnexplained && land && height && (await prepared.inspect?.(callOf(land, height)))) || null;
    return { ...report, line: report.line ?? sanitizer?.line ?? null, language, notes, sanitizer };
  } finally {
    runner?.close();
    check.free();
    removeFolder(folder);
  }
}

/** @param {number[][]} land @param {number} height */
const callOf = (land, height) => /** @type {const} */ ({ land, height, loading: "fresh" });
