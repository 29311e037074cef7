// What the search for a fix adds to a report.

/** @import { Edit } from "../edits/edit.js" */
/** @import { Outline } from "../edits/outline.js" */
/** @import { Hunk } from "./hunks.js" */
import { applyChanges } from "../edits/edit.js";
import { lineCount } from "../languages/text.js";
import { lineAt } from "../syntax.js";
import { hunksOf } from "./hunks.js";

/**
 * @typedef {object} Fix
 * @property {string} source The whole program with the edit.
 * @property {number} line Where the fault is, in the learner's text.
 * @property {number[]} lines That line, and those where the same mistake is mended again.
 * @property {"change" | "add" | "remove" | "move"} action
 * @property {Hunk[]} hunks
 */

/**
 * How the search ended.
 * - `found`: with a fix. `exhausted`: every edit was tried. `budget`: its time ran out first.
 * - `outside`: it was skipped, since `line` may use files, processes or the network, and there is no sandbox.
 * - `unavailable`: edits cannot be run in this place. `too-long`: the program has more than `MAX_LINES` lines.
 * - `cut`: a round trip's output ends before the search does.
 * @typedef {object} FixSearch
 * @property {"found" | "exhausted" | "budget" | "outside" | "unavailable" | "too-long" | "cut"} ending
 * @property {number} tried
 * @property {number} total
 * @property {number} budgetMs
 * @property {number} [line]
 */

/** Public solutions have 40 to 200 lines. The count of edits grows faster than the length. */
const MAX_LINES = 600;

/** @param {Outline} outline @param {boolean} isSandboxed @returns {Pick<FixSearch, "ending" | "line"> | undefined} */
export function whyNoSearch(outline, isSandboxed) {
  if (lineCount(outline.source) > MAX_LINES) return { ending: "too-long" };
  const outward = isSandboxed ? undefined : outline.firstOutwardUse();
  return outward && { ending: "outside", line: lineAt(outline.source, outward.from) };
}

/** @param {Edit} edit @returns {Fix["action"]} */
function actionOf({ changes: [first, second] }) {
  const addsLine = (/** @type {typeof first} */ change) => change.from === change.to && change.insert.includes("\n");
  if (second && addsLine(second) && !addsLine(first)) return "move";
  return addsLine(first) ? "add" : "change";
}

/** @param {string} source @param {Edit} edit @returns {Fix} */
export function fixOf(source, edit) {
  const edited = applyChanges(source, edit.changes);
  const isShorter = edited.split("\n").length < source.split("\n").length;
  const action = isShorter && edit.changes.every(({ insert }) => !insert) ? "remove" : actionOf(edit);
  const lines = edit.changes.slice(0, action === "move" ? 1 : undefined).map(({ from, to, insert }) => {
    // A change to a test of several lines begins where its text first differs.
    let same = 0;
    while (from + same < to && source[from + same] === insert[same]) same++;
    return lineAt(source, from + same);
  });
  return { source: edited, line: lines[0], lines: [...new Set(lines)], action, hunks: hunksOf(source, edit.changes) };
}
