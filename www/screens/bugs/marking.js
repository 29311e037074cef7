// Marking a class in the page: the rows, the loop that checks them, and the row that is open.

/** @import { PageRow, Submission } from "./marking-files.js" */
import { byFileName, MAX_MARKED_FILES } from "../../../checker/marking.js";
import { loadWorkbench } from "../../features/runner/parts.js";
import { discardSandbox, NoRuntime, SandboxRunner } from "../../features/runner/runner.js";
import { store } from "../../model/store.js";
import { checking, checksEnded, onCheckStart, showKnownReport } from "./checking.js";
import { rowOf } from "./marking-files.js";
import { borrowEditor, returnEditor } from "./source.js";

const [marking, setMarking] = store({
  rows: /** @type {PageRow[]} */ ([]),
  /** What Clear has taken away, until further files come. */
  cleared: /** @type {PageRow[]} */ ([]),
  /** Ends the loop. */
  running: /** @type {AbortController | null} */ (null),
  refusal: /** @type {"tooMany" | "noPrograms" | null} */ (null),
  /** Why a Python program needs the terminal. */
  noPython: /** @type {NoRuntime | null} */ (null),
  /** The file whose program is in the editor. */
  openFile: /** @type {string | null} */ (null),
  /** Whether a result has come since the sheet was last saved. */
  isUnsaved: false,
});

export { marking };

/** Ends the check of the present file, which then waits for another turn. @type {AbortController | undefined} */
let turn;

function endTurn() {
  if (!turn) return;
  turn.abort();
  turn = undefined;
  discardSandbox();
}

// There is one sandbox, and a check that the teacher is waiting for comes first.
onCheckStart(endTurn);

/**
 * @param {string} file
 * @param {Partial<PageRow>} changes
 */
function changeRow(file, changes) {
  setMarking({ rows: marking.rows.map((row) => (row.file === file ? { ...row, ...changes } : row)) });
  if (changes.report) setMarking({ isUnsaved: true });
}

/**
 * @param {NonNullable<PageRow["program"]>} program
 * @param {AbortSignal} signal
 * @returns {Promise<Partial<PageRow>>}
 */
async function resultOf({ text, language }, signal) {
  try {
    const { examine, LANGUAGES } = await loadWorkbench();
    signal.throwIfAborted();
    const runner = new SandboxRunner(text, LANGUAGES[language], signal);
    await runner.start();
    return { status: "checked", report: await examine(runner, { signal, skipsSearch: true }) };
  } catch (error) {
    if (signal.aborted) return { status: "waiting" };
    if (!(error instanceof NoRuntime)) return { status: "refused", reason: String(error) };
    if (language === "python") setMarking({ noPython: error });
    return { status: "needs-terminal" };
  }
}

/**
 * Each program gets a new sandbox, so that what one does to its runtime cannot change another's result.
 * @param {PageRow} row
 */
async function markRow({ file, program }) {
  const ownTurn = new AbortController();
  turn = ownTurn;
  discardSandbox();
  changeRow(file, { status: "running" });
  const result = await resultOf(/** @type {NonNullable<PageRow["program"]>} */ (program), ownTurn.signal);
  if (turn === ownTurn) endTurn();
  if (marking.rows.some((row) => row.program === program && row.status === "running")) changeRow(file, result);
}

/** One at a time, since the frames share a process, which a program that fills the memory would end for all. */
export async function resumeMarking() {
  if (marking.running) return;
  const running = new AbortController();
  setMarking({ running });
  for (;;) {
    await checksEnded();
    const row = marking.rows.find(({ status }) => status === "waiting");
    if (!row || running.signal.aborted) break;
    await markRow(row);
  }
  if (marking.running === running) setMarking({ running: null });
}

export function cancelMarking() {
  marking.running?.abort();
  endTurn();
  const rows = marking.rows.map((row) => (row.status === "running" ? { ...row, status: "waiting" } : row));
  setMarking({ running: null, rows: /** @type {PageRow[]} */ (rows) });
}

export function clearMarking() {
  cancelMarking();
  setMarking({ rows: [], cleared: marking.rows, refusal: null, noPython: null });
}

export const undoClear = () => setMarking({ rows: marking.cleared, cleared: [] });

export const noteSheetSaved = () => setMarking({ isUnsaved: false });

/**
 * A file that is there already is not added again. Another of the same name gets a number, and replaces nothing.
 * @param {PageRow[]} rows
 * @param {PageRow} added
 */
function withRow(rows, added) {
  for (let copy = 1; ; copy++) {
    const file = copy === 1 ? added.file : `${added.file} (${copy})`;
    const namesake = rows.find((row) => row.file === file);
    if (!namesake) return [...rows, { ...added, file }];
    if (namesake.program?.text === added.program?.text) return rows;
  }
}

/** @param {Submission[]} submissions */
export async function addSubmissions(submissions) {
  if (marking.rows.length + submissions.length > MAX_MARKED_FILES) return setMarking({ refusal: "tooMany" });
  const added = await Promise.all(submissions.map(rowOf));
  const refusal = added.every(({ status }) => status === "skipped") ? "noPrograms" : null;
  setMarking({ rows: added.reduce(withRow, marking.rows).toSorted(byFileName), cleared: [], refusal });
  await resumeMarking();
}

/** @param {PageRow} row */
export function openRow({ file, program, report }) {
  if (!program) return;
  borrowEditor(program.text, program.language);
  showKnownReport(report);
  setMarking({ openFile: file });
}

/** What has been found meanwhile, such as a fix, goes into the row, unless it is of an edited program. */
export function closeRow() {
  const row = marking.rows.find(({ file }) => file === marking.openFile);
  if (!row) return;
  const { report, checkedText } = checking;
  const isOfRow = checkedText === row.program?.text && report?.language === row.program.language;
  const isPartial = checking.running !== null || checking.trip !== null;
  if (report && report !== row.report && isOfRow && !isPartial) changeRow(row.file, { status: "checked", report });
  returnEditor();
  showKnownReport(undefined);
  setMarking({ openFile: null });
}

// The rows are other people's work, so they are never stored.
addEventListener("beforeunload", (event) => {
  if (marking.isUnsaved && marking.rows.length > 0) event.preventDefault();
});
