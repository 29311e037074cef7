// Opens #land=[[1,4],[9,2]]&height=3&method=kruskal&step=12&lang=en, with any part left out.

import { parse } from "#core";
import { EXAMPLES } from "./examples.js";
import { load } from "./run.js";
import { state, update } from "./state.js";
import { explain } from "./text/faults.js";
import { inputText } from "./text/input.js";

/** @param {URLSearchParams} parts @param {string} name */
function wholeNumber(parts, name) {
  const text = parts.get(name)?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw Object.assign(new Error(`${name} must be a whole number`), { fault: { reason: "link-number", name } });
}

/** A link that cannot be opened leaves the grid that was there, or the teaching example. */
export function openLink() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const language = parts.get("lang");
  if (language === "en" || language === "ko") update({ language });
  try {
    const land = parts.get("land");
    const grid = land ? parse(land).problems[0] : EXAMPLES.teaching;
    const height = wholeNumber(parts, "height") ?? grid.height ?? EXAMPLES.teaching.height;
    load({ ...grid, height }, { step: wholeNumber(parts, "step"), method: parts.get("method") || "kruskal" });
  } catch (error) {
    if (!state.loaded) load(EXAMPLES.teaching);
    update({ notice: { level: "error", text: () => `${inputText().badLink} ${explain(error)}` } });
  }
}
