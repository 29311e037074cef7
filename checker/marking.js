// Marking a class, in the page and the terminal alike: which files are programs, and how their reports are grouped.

/** @import { Report } from "./report.js" */
import { groupBy } from "es-toolkit";
import { extensionOf, languageOfName } from "./languages/recognise.js";

/**
 * One file. A `checked` one has its report, and a `refused` one, whose check could not be made, has the reason.
 * @typedef {object} MarkRow
 * @property {string} file
 * @property {"waiting" | "running" | "checked" | "refused" | "needs-terminal" | "skipped"} status
 * @property {Report} [report]
 * @property {string} [reason]
 */

/**
 * The most telling thing that is known of a program.
 * @typedef {{ kind: "mistake" | "cause" | "ending" | "note", id: string }} Diagnosis
 */

/** The most files in one marking, with those that are skipped. */
export const MAX_MARKED_FILES = 1000;

const TOOL_FOLDERS = ["__MACOSX", "__pycache__", "node_modules"];

/**
 * Whether an entry of a folder was put there by a tool, and is not worth a row.
 * @param {string} name
 */
export const isClutter = (name) => name.startsWith(".") || TOOL_FOLDERS.includes(name);

/**
 * Whether a file is worth reading. An essay or a notebook may quote a solution, but cannot be run as one.
 * @param {string} file
 */
export const mayBeProgram = (file) => languageOfName(file) !== undefined || ["", "txt"].includes(extensionOf(file));

/**
 * As a class list has them, with 2 before 10.
 * @param {{ file: string }} a
 * @param {{ file: string }} b
 */
export const byFileName = (a, b) => a.file.localeCompare(b.file, "ko", { numeric: true });

/**
 * How many programs are to be run here, and how many of those are done with.
 * @param {MarkRow[]} rows
 */
export function markingProgress(rows) {
  const done = rows.filter(({ status }) => status === "checked" || status === "refused").length;
  const left = rows.filter(({ status }) => status === "waiting" || status === "running").length;
  return { done, total: done + left };
}

/**
 * @param {Report} report
 * @returns {Diagnosis}
 */
export function diagnosisOf({ mistakes, causes, notes, ending }) {
  if (mistakes.length > 0) return { kind: "mistake", id: mistakes[0] };
  if (causes.length > 0) return { kind: "cause", id: causes[0] };
  if (notes.includes("top-level-fails")) return { kind: "note", id: "top-level-fails" };
  return { kind: "ending", id: ending };
}

/**
 * The checked programs by their diagnosis. The largest group comes first, and those that passed come last.
 * @template {MarkRow} Row
 * @param {Row[]} rows
 */
export function groupsOf(rows) {
  const diagnosed = rows.flatMap((row) => (row.report ? [{ row, diagnosis: diagnosisOf(row.report) }] : []));
  const groups = Object.values(groupBy(diagnosed, ({ diagnosis }) => `${diagnosis.kind} ${diagnosis.id}`));
  /** @param {{ diagnosis: Diagnosis }} group */
  const hasPassed = ({ diagnosis }) => Number(diagnosis.id === "passed");
  return groups
    .map((group) => ({ diagnosis: group[0].diagnosis, rows: group.map(({ row }) => row) }))
    .sort((a, b) => hasPassed(a) - hasPassed(b) || b.rows.length - a.rows.length);
}
