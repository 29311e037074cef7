// The one file that a learner carries to a Java or C++ compiler, and the reading of what it printed there.

/** @import { Batch } from "#core" */
/** @import { ProgramNote } from "./notes.js" */
/** @import { Outcome } from "./outcome.js" */
import { compileError } from "./compile-error.js";
import { CPP_FILE, wrapCpp } from "./cpp.js";
import { JAVA_FILE, wrapJava } from "./java.js";
import { tidy } from "./language.js";
import { departs } from "./notes.js";
import { checkOf, jobLine, readRecords } from "./records.js";

const WRAPPERS = { java: { fileName: JAVA_FILE, wrap: wrapJava }, cpp: { fileName: CPP_FILE, wrap: wrapCpp } };

/** An online compiler ends a run after a few seconds, so a loop that never ends has to be reported before that. */
const SMALL = { side: 12, limitMs: 3000 };
/** So many of the first grids are run again at the end, each after another call, for the note on globals. */
const REUSED_CASES = 6;

/**
 * @typedef {object} Reading
 * @property {Outcome[]} outcomes For `check.tell`. One that the output lacks is `missing`.
 * @property {number} received How many cases the output has. With none, `outcomes` has at most a compiler's error.
 * @property {boolean} stale Whether it is the output of another file, such as one made before the last edit.
 * @property {ProgramNote[]} notes `fresh-globals` is worth showing only after a pass.
 */

/**
 * The same arguments give the same file, so its output can still be read after a reload.
 * @param {string} program The learner's text.
 * @param {"java" | "cpp"} language
 * @param {Batch} batch The one batch of a check with `roundTrip`.
 * @returns {{ fileName: string, text: string, read: (output: string) => Reading }}
 */
export function roundTrip(program, language, { cases, limitMs }) {
  const source = tidy(program);
  const jobs = [...cases, ...cases.slice(0, REUSED_CASES)].map(({ problem, spec = [] }, index) => {
    const limit = problem.rows <= SMALL.side ? Math.min(limitMs, SMALL.limitMs) : limitMs;
    return jobLine(index, limit, index >= cases.length, spec);
  });
  const seed = checkOf(source + jobs.join(), 1);
  const { fileName, wrap } = WRAPPERS[language];

  /** @param {string} output @returns {Reading} */
  function read(output) {
    const records = readRecords(output, seed);
    const valid = records.filter((record) => record.valid && record.index < jobs.length);
    if (valid.length === 0) {
      const error = compileError(output, source);
      return { outcomes: error ? [error] : [], received: 0, stale: records.length > 0 && !error, notes: [] };
    }
    const byIndex = new Map(valid.map((record) => [record.index, record]));
    const all = jobs.map((_, index) => byIndex.get(index)?.outcome ?? /** @type {Outcome} */ ({ kind: "missing" }));
    const outcomes = all.slice(0, cases.length);
    /** @type {ProgramNote[]} */
    const notes = [];
    if (departs(outcomes, all.slice(cases.length))) notes.push("fresh-globals");
    if (valid.some(({ printing, index }) => printing && index < cases.length)) notes.push("many-prints");
    return { outcomes, received: outcomes.filter(({ kind }) => kind !== "missing").length, stale: false, notes };
  }

  return { fileName, text: wrap(source, seed, jobs), read };
}
