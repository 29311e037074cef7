// Opens #land=[[1,4],[9,2]]&height=3&method=kruskal&step=12&lang=en, with any part left out.

import { parse } from "#core";
import { EXAMPLES } from "./examples.js";
import { load } from "./run.js";
import { ALL_SPEED_UPS, update } from "./state.js";
import { openTab } from "./tabs.js";
import { explain } from "./text/faults.js";
import { inputText } from "./text/input.js";

/** @param {URLSearchParams} parts @param {string} name */
function wholeNumber(parts, name) {
  const text = parts.get(name)?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw Object.assign(new Error(`${name} must be a whole number`), { fault: { reason: "link-number", name } });
}

const PROBLEM_PARTS = ["land", "height", "method", "step"];

const linkParts = () => new URLSearchParams(location.hash.slice(1));

export const linksToProblem = () => PROBLEM_PARTS.some((name) => linkParts().has(name));

/** A link that cannot be opened leaves the grid that was there. */
export function openLink() {
  const parts = linkParts();
  const language = parts.get("lang");
  if (language === "en" || language === "ko") update({ language });
  if (!linksToProblem()) return;
  try {
    const land = parts.get("land");
    const grid = land ? parse(land).problems[0] : EXAMPLES.teaching;
    const height = wholeNumber(parts, "height") ?? grid.height ?? EXAMPLES.teaching.height;
    const { rows, cols, cells } = grid;
    const step = wholeNumber(parts, "step");
    load({ rows, cols, cells, height }, { step, method: parts.get("method") || "kruskal", options: ALL_SPEED_UPS });
    update({ recipe: null });
    openTab("watch");
  } catch (error) {
    update({ notice: { level: "error", text: () => `${inputText().badLink} ${explain(error)}` } });
  }
}

/** Once the user has changed the problem, a reload should bring back theirs and not the link's. */
export function forgetLinkedGrid() {
  if (!linksToProblem()) return;
  const parts = linkParts();
  for (const name of PROBLEM_PARTS) parts.delete(name);
  history.replaceState(null, "", `#${parts}`);
}
