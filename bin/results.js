// What the command leaves for other programs: its exit status, its JSON and its sheet.

/** @import { MarkRow } from "../checker/marking.js" */
/** @import { Report } from "../checker/report.js" */
import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { languageOfName } from "../checker/languages/recognise.js";
import { reportJson } from "../checker/report.js";
import { markSheet } from "../www/model/mark-sheet.js";
import { isFolder } from "./files.js";
import { boardLink } from "./print.js";
import { Refusal, terminalText } from "./words.js";

export const EXIT_STATUS = { passed: 0, wrong: 1, crash: 1, slow: 1, "no-run": 2 };

/** @param {Report} report */
export const checkedJson = (report) => ({ ...reportJson(report), link: boardLink(report) });

/**
 * For a check that could not start.
 * @param {string | undefined} message
 */
export const refusedJson = (message) => ({
  verdict: "no-run",
  land: null,
  height: null,
  expected: null,
  got: null,
  mistakes: [],
  line: null,
  evidence: null,
  fix: null,
  message,
});

/**
 * @param {string} file
 * @param {() => void} act
 */
function refusingIfUnwritable(file, act) {
  try {
    act();
  } catch (error) {
    throw new Refusal(terminalText().unwritable(file, String(/** @type {NodeJS.ErrnoException} */ (error).code)));
  }
}

/**
 * Refuses before minutes are spent. In `--csv a.py b.py`, the sheet's name was forgotten, and a.py must not be lost.
 * @param {string} file
 */
export function checkSheetName(file) {
  if (!file || languageOfName(file) || isFolder(file)) throw new Refusal(terminalText().badSheetName(file));
  refusingIfUnwritable(file, () => accessSync(existsSync(file) ? file : dirname(file), constants.W_OK));
}

/**
 * @param {string} file
 * @param {MarkRow[]} rows
 */
export function writeSheet(file, rows) {
  const sheet = markSheet(rows);
  refusingIfUnwritable(file, () => writeFileSync(file, sheet));
}
