// Whether counted work would pass on the judge.

/** @import { Survey } from "./survey.js" */
import { range } from "es-toolkit";
import { WORK_RATES } from "./work-rates.js";

export const JUDGE_SECONDS = 10;
/** Python's default limit on the depth of recursion. */
export const PYTHON_LIMIT = 1000;
/** Two times within this factor of each other are too close for an estimate to tell apart. */
export const ESTIMATE_MARGIN = 3;

/**
 * For each side that has been surveyed. What a slow method repeats for every ladder is a tight loop, so it has a rate
 * of its own.
 * @param {Pick<Survey, "curves" | "repeated">} survey
 * @param {string} method
 * @param {string} language
 */
export function estimatedSeconds({ curves, repeated }, method, language) {
  const index = curves.series.findIndex((series) => series.method === method);
  const [onceRate, repeatedRate = onceRate] = WORK_RATES[language][method];
  const { work } = curves.series[index];
  return range(work.length).map((size) => {
    const once = work[size] - repeated[index][size];
    return (once / onceRate + repeated[index][size] / repeatedRate) / 1e6;
  });
}

/** @typedef {"passes" | "borderline" | "times-out"} Verdict */

/** @param {number} seconds An estimate. @returns {Verdict} */
export function judgeVerdict(seconds) {
  if (seconds * ESTIMATE_MARGIN < JUDGE_SECONDS) return "passes";
  return seconds / ESTIMATE_MARGIN > JUDGE_SECONDS ? "times-out" : "borderline";
}
