// Whether counted work would pass on the judge.

import { memoize } from "es-toolkit";
import { EXAMPLES } from "./examples.js";
import { Replay } from "./replay.js";

export const JUDGE_SECONDS = 10;

/**
 * Counted operations a second, to one figure, as `./build.sh bench languages` measures them on the project's own
 * listings. Looking at cells over and over is other work than sorting and hashing, so the slow methods have their own rate.
 * @type {Record<string, { usual: number, quadratic: number }>}
 */
export const WORK_RATES = {
  python: { usual: 8e6, quadratic: 6e6 },
  java: { usual: 2e7, quadratic: 1e8 },
  cpp: { usual: 6e7, quadratic: 6e8 },
  javascript: { usual: 1e7, quadratic: 4e7 },
};

const isQuadratic = memoize((/** @type {string} */ method) => {
  const replay = new Replay(EXAMPLES.ties, method);
  replay.free();
  return replay.method.quadratic;
});

/** @param {number} work @param {string} method @param {string} language */
export const secondsFor = (work, method, language) =>
  work / WORK_RATES[language][isQuadratic(method) ? "quadratic" : "usual"];
