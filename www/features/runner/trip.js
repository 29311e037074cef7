// The round trip: one file out, and its output back.

/** @import { Batch, Problem, Report } from "#core" */
/** @import { Checked } from "./check.js" */
import { Check } from "#core";
import { roundTrip } from "../../model/program/round-trip.js";
import { pythonRoundTrip } from "./python-trip.js";

export class Trip {
  #setup;
  #read;

  /** @param {string} source @param {"java" | "cpp" | "python"} language @param {Problem} [first] */
  constructor(source, language, first) {
    this.#setup = { language, first, roundTrip: true };
    const check = new Check(this.#setup);
    const batch = /** @type {Batch} */ (check.next());
    check.free();
    const file = language === "python" ? pythonRoundTrip(source, batch) : roundTrip(source, language, batch);
    this.language = language;
    this.fileName = file.fileName;
    this.text = file.text;
    this.#read = file.read;
  }

  /** The report on an output, or why there is none. @param {string} output @returns {Checked | "stale" | "empty"} */
  judge(output) {
    const { outcomes, stale, notes } = this.#read(output);
    if (outcomes.length === 0) return stale ? "stale" : "empty";
    const check = new Check(this.#setup);
    check.tell(outcomes);
    const report = /** @type {Report} */ (check.report());
    check.free();
    return { report, notes: notes.filter((note) => (note === "many-prints") !== (report.verdict === "passed")) };
  }
}
