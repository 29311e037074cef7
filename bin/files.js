// The files that the command is given.

/** @import { MarkRow } from "../checker/marking.js" */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { attempt, uniqBy } from "es-toolkit";
import { languageOfName, recognise } from "../checker/languages/recognise.js";
import { MAX_SOURCE_MEBIBYTES } from "../checker/languages/text.js";
import { byFileName, isClutter, MAX_MARKED_FILES, mayBeProgram } from "../checker/marking.js";
import { markingText } from "../www/i18n/marking.js";
import { decode } from "../www/library/decode.js";
import { Refusal, terminalText } from "./words.js";

/** The file is there, but holds something else than a program. */
class NotSource extends Refusal {}

/** @param {string} path */
const statsOf = (path) => attempt(() => statSync(path))[1];

/** @param {string} path */
export const isFolder = (path) => statsOf(path)?.isDirectory() === true;

/** @param {string} file */
export function readSource(file) {
  const text = terminalText();
  try {
    const stats = statSync(file);
    if (stats.size > MAX_SOURCE_MEBIBYTES << 20) throw new NotSource(text.tooLarge(file, MAX_SOURCE_MEBIBYTES));
    if (!stats.isCharacterDevice()) return decode(readFileSync(file));
  } catch (error) {
    const { code, syscall } = /** @type {NodeJS.ErrnoException} */ (error);
    if (error instanceof Refusal) throw error;
    if (syscall) throw new Refusal(code === "ENOENT" ? text.noFile(file) : text.unreadable(file, String(code)));
  }
  throw new NotSource(text.notSource(file));
}

/**
 * @param {string} file
 * @param {boolean} knowsLanguage Whether the user has named it, so that a text need not be recognised.
 */
function isSkipped(file, knowsLanguage) {
  const stats = statsOf(file);
  // One that is missing gets a row which says so.
  if (!stats) return false;
  if (!stats.isFile() || !mayBeProgram(file)) return true;
  if (languageOfName(file)) return false;
  const [error, source] = attempt(() => readSource(file));
  return source === null ? error instanceof NotSource : !knowsLanguage && !recognise(source);
}

/**
 * A link to a folder is not followed, since it may lead back. A folder that cannot be listed is given with the reason.
 * @param {string} folder
 * @returns {Generator<{ file: string, reason?: string }>}
 */
function* filesIn(folder) {
  const [error, entries] = attempt(() => readdirSync(folder, { withFileTypes: true }));
  if (!entries) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    yield { file: folder, reason: terminalText().unreadable(folder, String(code)) };
  }
  for (const entry of entries?.filter(({ name }) => !isClutter(name)) ?? []) {
    const file = join(folder, entry.name);
    yield* entry.isDirectory() ? filesIn(file) : [{ file }];
  }
}

/**
 * A row for each file, with each folder's files in order of name.
 * @param {string[]} paths
 * @param {boolean} knowsLanguage
 * @returns {MarkRow[]}
 */
export function rowsFor(paths, knowsLanguage) {
  let count = 0;
  const found = paths.flatMap((path) => {
    /** @type {{ file: string, reason?: string }[]} */
    const files = [];
    for (const each of isFolder(path) ? filesIn(path) : [{ file: path }]) {
      if (++count > MAX_MARKED_FILES) throw new Refusal(markingText().tooMany);
      files.push(each);
    }
    return files.sort(byFileName);
  });
  return uniqBy(found, ({ file }) => resolve(file)).map(({ file, reason }) => {
    if (reason) return { file, status: "refused", reason };
    return { file, status: isSkipped(file, knowsLanguage) ? "skipped" : "waiting" };
  });
}
