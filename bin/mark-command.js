// `terrain-ladders check` on several files or a folder: its progress, its cancelling and what it prints.

/** @import { MarkRow } from "../checker/marking.js" */
/** @import { CheckOptions } from "./check-command.js" */
import { setMaxListeners } from "node:events";
import { constants } from "node:os";
import { markingProgress } from "../checker/marking.js";
import { language } from "../www/i18n/language.js";
import { describeRow, markingText } from "../www/i18n/marking.js";
import { rowsFor } from "./files.js";
import { defaultJobs, markFiles, markInOwnCommand } from "./mark.js";
import { harmless, showStatus } from "./print.js";
import { classForTerminal } from "./print-class.js";
import { ENDING_SIGNALS } from "./processes.js";
import { checkedJson, EXIT_STATUS, refusedJson, writeSheet } from "./results.js";
import { Refusal } from "./words.js";

/**
 * A log gets a line for each file, and a terminal one line that is written again.
 * @param {MarkRow[]} rows
 * @param {MarkRow} [latest]
 */
function showProgress(rows, latest) {
  const { done, total } = markingProgress(rows);
  const progress = markingText().progress(done, total);
  if (process.stderr.isTTY) showStatus(progress);
  else if (latest) console.error(harmless(`${progress}: ${latest.file}`));
}

/** A signal to this process aborts it, with the exit status as the reason. */
function cancellation() {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ENDING_SIGNALS) process.once(name, () => controller.abort(128 + constants.signals[name]));
  return controller.signal;
}

/** @param {MarkRow} row */
const hasResult = ({ status }) => status === "checked" || status === "refused";

/**
 * The array holds only reports, so the other files are listed on the error stream.
 * @param {MarkRow[]} rows
 */
function printJson(rows) {
  for (const { verdict, file } of rows.filter((row) => !hasResult(row)).map(describeRow)) {
    console.error(harmless(`${verdict}: ${file}`));
  }
  const objects = rows
    .filter(hasResult)
    .map(({ file, report, reason }) => ({ ...(report ? checkedJson(report) : refusedJson(reason)), file }));
  console.log(JSON.stringify(objects));
}

/**
 * Gives the exit status.
 * @param {string[]} paths
 * @param {CheckOptions} options
 */
export async function markCommand(paths, options) {
  const given = rowsFor(paths, options.language !== undefined);
  if (given.every(({ status }) => status === "skipped")) throw new Refusal(markingText().noPrograms);
  const flags = [
    `--lang=${language()}`,
    ...(options.language ? [`--language=${options.language}`] : []),
    ...(options.fix && !options.skipsSearch ? [] : ["--no-search"]),
  ];
  const signal = cancellation();
  showProgress(given);
  const rows = await markFiles(given, {
    markFile: (file) => markInOwnCommand(file, flags, signal),
    jobs: options.jobs ?? defaultJobs(),
    signal,
    onRow: showProgress,
  });
  showStatus("");

  if (options.json) printJson(rows);
  else console.log(classForTerminal(rows));
  if (signal.aborted) console.error(markingText().cancelled);
  try {
    if (options.csv) writeSheet(options.csv, rows);
  } catch (error) {
    // The rows have been printed, and must not be followed by a second result.
    console.error(`error: ${/** @type {Error} */ (error).message}`);
    return EXIT_STATUS["no-run"];
  }
  if (signal.aborted) return Number(signal.reason);
  return Math.max(0, ...rows.filter(hasResult).map(({ report }) => EXIT_STATUS[report?.verdict ?? "no-run"]));
}
