// Finds the first error in a compiler's output.

import { MAX_TEXT } from "../outcome.js";

/** As GCC, Clang and javac write it (`file:12:5: error: …`), and as Visual C++ does (`file(12,5): error C2143: …`). */
const ERROR = /([\w.+-]+)(?::(\d+)(?::\d+)?:|\((\d+)(?:,\d+)?\) ?:) *(?:fatal )?(?:error|오류)(?: C\d+)?: *(.+)/;
/** IntelliJ IDEA gives the place and the message on two lines. */
const IDEA_ERROR = /(\w+\.java):(\d+)(?::\d+)?()\s+java: (.+)/;

/** @param {string} output */
export function firstError(output) {
  // Searching by line keeps a long output with no error quick.
  const lines = output.split(/\r?\n/).map((line) => line.slice(0, 1000));
  const at = lines.findIndex(
    (line) => /error|오류|^java: /.test(line) && (ERROR.test(line) || line.startsWith("java: ")),
  );
  const found = at < 0 ? null : (lines[at].match(ERROR) ?? `${lines[at - 1]}\n${lines[at]}`.match(IDEA_ERROR));
  if (!found) return undefined;
  const symbol = lines[at + 3]?.match(/^\s+symbol: +(.+)/)?.[1];
  const message = (symbol ? `${found[4]}: ${symbol}` : found[4]).trim().slice(0, MAX_TEXT);
  return { file: found[1], line: Number(found[2] ?? found[3]), message };
}

/**
 * A compiler that failed without an error of the program's.
 * @param {string} output
 */
export const toolFailure = (output) =>
  /** @type {const} */ ({ kind: "our-limit", message: output.trim().slice(0, MAX_TEXT) });
