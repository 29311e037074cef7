// Statistics, and the table that the benchmark prints.

/** @param {number[]} values @param {number} fraction */
export const quantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * fraction)];

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);

/** @param {number} value */
export const rounded = (value) => String(Number(value.toPrecision(3)));

/** One row of a Markdown table. @param {string} measure @param {string} result @param {string} [target] @param {boolean} [met] */
export function report(measure, result, target, met) {
  const verdict = met ? "met" : "**missed**";
  console.log(`| ${measure} | ${result} | ${target ?? "none"} | ${target ? verdict : ""} |`);
}
