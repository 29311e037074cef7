// An edit as the lines that it takes out and puts in, which is how a learner is shown it.

/** @import { Change } from "../edits/edit.js" */
import { applyChanges, inReadingOrder } from "../edits/edit.js";
import { lineAt } from "../languages/text.js";

/**
 * `line` is the first that is removed, or the one before which lines are added.
 * @typedef {{ line: number, removed: string[], added: string[] }} Hunk
 */

/**
 * @param {string} source
 * @param {Change[]} changes
 * @returns {Hunk[]}
 */
export function hunksOf(source, changes) {
  /**
   * Changes on the same or neighbouring lines, with the whole lines that they touch.
   * @type {{ from: number, to: number, changes: Change[] }[]}
   */
  const clusters = [];
  for (const change of inReadingOrder(changes)) {
    const from = source.slice(0, change.from).lastIndexOf("\n") + 1;
    const to = `${source}\n`.indexOf("\n", change.to);
    const last = clusters.at(-1);
    if (last && from <= last.to + 1) Object.assign(last, { to, changes: [...last.changes, change] });
    else clusters.push({ from, to, changes: [change] });
  }

  return clusters.map((cluster) => {
    const edited = applyChanges(source.slice(0, cluster.to), cluster.changes);
    const removed = source.slice(cluster.from, cluster.to).split("\n");
    const added = edited.slice(cluster.from).split("\n");
    let line = lineAt(source, cluster.from);
    for (; removed.length > 0 && removed[0] === added[0]; line++) {
      removed.shift();
      added.shift();
    }
    while (removed.length > 0 && removed.at(-1) === added.at(-1)) {
      removed.pop();
      added.pop();
    }
    return { line, removed, added };
  });
}

/**
 * `line` is null for one that is added.
 * @typedef {{ sign: " " | "-" | "+", line: number | null, text: string }} DiffRow
 */

/**
 * The hunks with a line of context on each side. Null stands for the lines that are left out between two.
 * @param {string} source
 * @param {Hunk[]} hunks
 * @returns {(DiffRow | null)[]}
 */
export function diffRows(source, hunks) {
  const lines = source.split("\n");
  /** @type {(DiffRow | null)[]} */
  const rows = [];
  let next = 1;
  /** @param {number} line */
  const keep = (line) => {
    if (line < next || !lines[line - 1]?.trim()) return;
    if (rows.length > 0 && line > next) rows.push(null);
    rows.push({ sign: " ", line, text: lines[line - 1] });
    next = line + 1;
  };
  for (const [at, { line, removed, added }] of hunks.entries()) {
    keep(line - 1);
    for (const [offset, text] of removed.entries()) rows.push({ sign: "-", line: line + offset, text });
    for (const text of added) rows.push({ sign: "+", line: null, text });
    next = line + removed.length;
    if (hunks[at + 1]?.line !== next) keep(next);
  }
  const indents = rows.flatMap((row) => (row?.text.trim() ? [row.text.search(/\S/)] : []));
  return rows.map((row) => row && { ...row, text: row.text.slice(Math.min(...indents)) });
}
