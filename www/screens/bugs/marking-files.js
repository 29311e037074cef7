// A class's files, as they are dropped or chosen, made into rows.

/** @import { ProgramLanguage } from "#core" */
/** @import { MarkRow } from "../../../checker/marking.js" */
import { IDENTITIES } from "../../../checker/languages/identities.js";
import { languageOfName, recognise } from "../../../checker/languages/recognise.js";
import { MAX_SOURCE_MEBIBYTES, tidy } from "../../../checker/languages/text.js";
import { isClutter, MAX_MARKED_FILES, mayBeProgram } from "../../../checker/marking.js";
import { decode } from "../../library/decode.js";

/**
 * `program` is there for a file that can be opened. `fault` is why a file was refused, where the words are ours.
 * @typedef {MarkRow & { program?: { text: string, language: ProgramLanguage }, fault?: "unreadable" | "tooLarge" }} PageRow
 */

/** `path` is within what was dropped or chosen. @typedef {{ path: string, open: () => Promise<File> }} Submission */

/**
 * @param {Submission} submission
 * @returns {Promise<PageRow>}
 */
export async function rowOf({ path: file, open }) {
  if (!mayBeProgram(file)) return { file, status: "skipped" };
  /** @type {(fault: PageRow["fault"]) => PageRow} */
  const unusable = (fault) => (languageOfName(file) ? { file, status: "refused", fault } : { file, status: "skipped" });
  let text;
  try {
    const contents = await open();
    if (contents.size > MAX_SOURCE_MEBIBYTES << 20) return unusable("tooLarge");
    text = tidy(decode(await contents.arrayBuffer()));
  } catch {
    return unusable("unreadable");
  }
  const language = recognise(text, file);
  if (!language) return { file, status: "skipped" };
  return { file, status: IDENTITIES[language].isScript ? "waiting" : "needs-terminal", program: { text, language } };
}

/**
 * @param {Iterable<File>} files
 * @returns {Submission[]}
 */
export const submissionsOf = (files) =>
  [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, open: async () => file }))
    .filter(({ path }) => !path.split("/").slice(1).some(isClutter));

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<Submission>}
 */
async function* submissionsIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    yield { path: entry.fullPath.slice(1), open: () => new Promise((resolve, reject) => file.file(resolve, reject)) };
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** A folder comes in batches, and ends with an empty one. @returns {Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const inner of batch.filter(({ name }) => !isClutter(name))) yield* submissionsIn(inner);
  }
}

/** @param {DataTransfer} transfer */
export const droppedFolders = (transfer) =>
  [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []).filter((entry) => entry.isDirectory);

/**
 * It must be called during the drop, after which the browser hides the files. It stops just past the limit.
 * @param {DataTransfer} transfer
 */
export async function droppedSubmissions(transfer) {
  const folders = droppedFolders(transfer);
  const submissions = submissionsOf(transfer.files).filter(({ path }) => !folders.some(({ name }) => name === path));
  for (const folder of folders) {
    for await (const submission of submissionsIn(folder)) {
      if (submissions.push(submission) > MAX_MARKED_FILES) return submissions;
    }
  }
  return submissions;
}
