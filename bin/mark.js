// Marks several files. Each is checked by a command of its own, so no file can hold up or bring down another's check.

/** @import { MarkRow } from "../checker/marking.js" */
/** @import { Report } from "../checker/report.js" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { attempt, Semaphore } from "es-toolkit";
import { MEMORY_MEBIBYTES } from "../checker/outcome.js";
import { terminalText } from "./words.js";

const COMMAND = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
/** A check keeps to its own budget of about two minutes. This is for one that has hung. */
const FILE_LIMIT_MS = 600_000;
/** A program at its limit, with its runtime and its command. */
const BYTES_PER_JOB = 2 * MEMORY_MEBIBYTES * 2 ** 20;

/** One check for each core, so that no program waits for one, and only as many as the memory holds. */
export const defaultJobs = () => Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_JOB)));

/**
 * @param {string} file
 * @param {string[]} flags
 * @param {AbortSignal} signal
 * @returns {Promise<MarkRow>}
 */
export async function markInOwnCommand(file, flags, signal) {
  const args = [COMMAND, "check", "--json", ...flags, "--", file];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"], timeout: FILE_LIMIT_MS });
  const end = () => child.kill();
  signal.addEventListener("abort", end);
  const output = await Promise.all([text(child.stdout), once(child, "close")]).then(([printed]) => printed, String);
  signal.removeEventListener("abort", end);

  const [, report] = attempt(() => JSON.parse(output));
  if (report?.ending) return { file, status: "checked", report };
  if (signal.aborted) return { file, status: "waiting" };
  return { file, status: "refused", reason: report?.message ?? terminalText().noReport };
}

/**
 * Whether the verdict might be another on a machine with nothing else to do. It would not for a loop that never ends,
 * or for a time-out after steep growth.
 * @param {Report} report
 */
const mayBeDueToLoad = ({ ending, slowdown }) =>
  ending === "no-output" || ending === "steep" || (ending === "timeout" && !slowdown?.steep);

/**
 * Gives the rows with their results. Those that a cancelled marking has not finished are still waiting.
 * @param {MarkRow[]} given
 * @param {object} options
 * @param {(file: string) => Promise<MarkRow>} options.markFile
 * @param {number} options.jobs How many files are checked at once.
 * @param {AbortSignal} options.signal
 * @param {(rows: MarkRow[], latest: MarkRow) => void} options.onRow
 */
export async function markFiles(given, { markFile, jobs, signal, onRow }) {
  const rows = [...given];
  const waiting = () => [...rows.keys()].filter((at) => rows[at].status === "waiting");

  /**
   * @param {number} at
   * @param {boolean} isAlone
   */
  async function mark(at, isAlone) {
    if (signal.aborted) return;
    const row = await markFile(rows[at].file);
    if (row.status === "waiting" || (!isAlone && row.report && mayBeDueToLoad(row.report))) return;
    rows[at] = row;
    onRow(rows, row);
  }

  if (jobs > 1 && waiting().length > 1) {
    const cores = new Semaphore(jobs);
    const markInTurn = async (/** @type {number} */ at) => {
      await cores.acquire();
      await mark(at, false).finally(() => cores.release());
    };
    await Promise.all(waiting().map(markInTurn));
  }
  for (const at of waiting()) await mark(at, true);
  return rows;
}
