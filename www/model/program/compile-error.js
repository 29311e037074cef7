// Reads what a compiler says of a wrapped program.

/** @import { Outcome } from "./outcome.js" */
import { CPP_PARTS } from "./cpp.js";
import { MAX_TEXT, NO_SOLUTION } from "./outcome.js";

/** As GCC, Clang and javac write it (`file:12:5: error: …`), and as Visual C++ does (`file(12,5): error C2143: …`). */
const ERROR = /([\w.+-]+)(?::(\d+)(?::\d+)?:|\((\d+)(?:,\d+)?\) ?:) *(?:fatal )?(?:error|오류)(?: C\d+)?: *(.+)/;
/** IntelliJ IDEA gives the place and the message on two lines. */
const IDEA_ERROR = /(\w+\.java):(\d+)(?::\d+)?()\s+java: (.+)/;
const LINK_ERROR = /undefined reference to .+|relocation truncated to fit.*|Undefined symbols.*|error LNK\d+: .+/;

/**
 * The first error in a compiler's output. One in our own part of the file is not blamed on the program.
 * @param {string} output @param {string} source The learner's own text.
 * @returns {Outcome | undefined}
 */
export function compileError(output, source) {
  // Searching by line keeps a long output with no error quick.
  const lines = output.split(/\r?\n/).map((line) => line.slice(0, 1000));
  const at = lines.findIndex(
    (line) => /error|오류|^java: /.test(line) && (ERROR.test(line) || line.startsWith("java: ")),
  );
  const found = at < 0 ? null : (lines[at].match(ERROR) ?? `${lines[at - 1]}\n${lines[at]}`.match(IDEA_ERROR));
  if (!found) {
    const message = output.match(LINK_ERROR)?.[0].slice(0, MAX_TEXT);
    return message ? { kind: "no-run", message, line: null } : undefined;
  }
  const file = found[1];
  const line = Number(found[2] ?? found[3]);
  const symbol = lines[at + 3]?.match(/^\s+symbol: +(.+)/)?.[1];
  const message = (symbol ? `${found[4]}: ${symbol}` : found[4]).trim().slice(0, MAX_TEXT);
  const length = source.trimEnd().split("\n").length;

  if (file.endsWith(".java")) {
    // A brace that is never closed shows only at the end of the file.
    if (line <= length + 1 || /end of file|illegal start|expected/.test(message)) {
      // The file has another name than its class, which is no fault of the program.
      if (/should be declared in a file named/.test(message)) return { kind: "our-limit", message };
      return { kind: "no-run", message, line: Math.min(line, length) };
    }
    return { kind: "our-limit", message };
  }
  if (file === CPP_PARTS.program) return { kind: "no-run", message, line };
  if (file === CPP_PARTS.call) {
    const isMissing = /solution/.test(message);
    return {
      kind: "no-run",
      message: isMissing ? `${NO_SOLUTION}: ${message}` : message,
      line: isMissing ? null : length,
    };
  }
  // An error inside a template of the library names the line that used it, before or after.
  const user = output.match(
    /your-program\.cpp[:(](\d+)[:,\d)]* +(?:required from|note: in instantiation|note: see ref)/,
  );
  if (user) return { kind: "no-run", message, line: Number(user[1]) };
  return /expected .\}. at end of input|expected '\}'/.test(output)
    ? { kind: "no-run", message: "expected '}' at the end of the program", line: length }
    : { kind: "our-limit", message };
}
