// A marked class as a CSV file for a spreadsheet.

/** @import { MarkRow } from "../../checker/marking.js" */
import Papa from "papaparse";
import { IDENTITIES } from "../../checker/languages/identities.js";
import { describeRow, markingText } from "../i18n/marking.js";
import { describeNote } from "../i18n/program.js";

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would work out as a formula. Papa Parse's own pattern misses a text of several lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
/** A cell in Excel holds 32,767 characters, which is enough for any grid up to this side. */
const MAX_WRITTEN_SIDE = 70;

/** @param {MarkRow} row */
function cellsOf(row) {
  const { file, verdict, evidence, mistake, remark } = describeRow(row);
  const { report } = row;
  const land = report?.land;
  return {
    file,
    language: report && IDENTITIES[report.language].name,
    verdict,
    line: report?.line,
    evidence,
    mistake,
    size: land && `${land.length}×${land.length}`,
    land: land && land.length <= MAX_WRITTEN_SIDE ? JSON.stringify(land) : "",
    height: report?.height,
    expected: report?.expected,
    got: report?.got,
    message: report ? report.message : remark,
    notes: report?.noteDetails.map(describeNote).join(" "),
  };
}

/** @param {MarkRow[]} rows At least one. */
export function markSheet(rows) {
  const { columns, sheetColumns } = markingText();
  /** @type {Record<string, string>} */
  const headings = { ...columns, ...sheetColumns, land: "land", height: "height" };
  const records = rows.map(cellsOf);
  const table = [Object.keys(records[0]).map((key) => headings[key]), ...records.map(Object.values)];
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: FORMULA })}\r\n`;
}
