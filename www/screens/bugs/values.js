// A traced value as text.

/** @import { Trace, Value } from "../../features/runner/trace.js" */
import { variablesNow } from "./stepping.js";

const LONGEST_INLINE = 16;

/** @param {Value} value @returns {string} */
export function valueText(value) {
  if (value === null) return "–";
  if (typeof value !== "object") return String(value);
  return Array.isArray(value) ? `(${itemTexts(value).join(", ")})` : `{${itemTexts(value).join(", ")}}`;
}

/** The items of a container. @param {Value} value @returns {string[]} */
export function itemTexts(value) {
  if (value === null || typeof value !== "object") return [];
  if (Array.isArray(value)) return value.map(valueText);
  return value.entries.map(([key, item]) => `${valueText(key)}: ${valueText(item)}`);
}

/** The short values that a line names, as in `r=2 c=1`. @param {Trace} trace @param {string} line */
export function valuesOnLine(trace, line) {
  const texts = new Map(variablesNow(trace).map(({ name, value }) => [name, valueText(value)]));
  const named = new Set(line.match(/(?<![.\p{L}\w$])[\p{L}_$][\p{L}\w$]*/gu));
  return [...named]
    .filter((name) => (texts.get(name)?.length ?? Infinity) <= LONGEST_INLINE)
    .map((name) => `${name}=${texts.get(name)?.replaceAll(" ", "")}`)
    .join(" ");
}
