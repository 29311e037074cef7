// Reads what a compiler says of a wrapped C++ program.

/** @import { Outcome } from "../../outcome.js" */
import { MAX_TEXT, NO_SOLUTION } from "../../outcome.js";
import { firstError } from "../diagnostics.js";
import { lineCount } from "../text.js";
import { CPP_PARTS } from "./wrap.js";

const LINK_ERROR = /undefined reference to .+|relocation truncated to fit.*|Undefined symbols.*|error LNK\d+: .+/;
/** An error inside a template of the library names the line that used it, before or after. */
const USER_OF_TEMPLATE = /your-program\.cpp[:(](\d+)[:,\d)]* +(?:required from|note: in instantiation|note: see ref)/;
const UNCLOSED_BRACE = /expected .\}. at end of input|expected '\}'/;

/**
 * The first error in the output. One in our own part of the file is not blamed on the program.
 * @param {string} output
 * @param {string} source The learner's own text.
 * @returns {Outcome | undefined}
 */
export function cppError(output, source) {
  const error = firstError(output);
  if (!error) {
    const message = output.match(LINK_ERROR)?.[0].slice(0, MAX_TEXT);
    return message ? { kind: "no-run", message, line: null } : undefined;
  }
  const { file, line, message } = error;
  if (file === CPP_PARTS.program) {
    const name = source.split("\n")[line - 1]?.match(/^\s*#\s*include\s*"(.+?)"/)?.[1];
    return { kind: "no-run", message, line, ...(name && { note: { id: "not-in-file", name } }) };
  }
  if (UNCLOSED_BRACE.test(output)) {
    return { kind: "no-run", message: "expected '}' at the end of the program", line: lineCount(source) };
  }
  if (file === CPP_PARTS.call) {
    // The first line is the typedef, where only what the program left unfinished can fail.
    if (line === 1) return { kind: "no-run", message, line: lineCount(source) };
    return { kind: "no-run", message: `${NO_SOLUTION}: ${message}`, line: null };
  }
  const user = output.match(USER_OF_TEMPLATE)?.[1];
  return user ? { kind: "no-run", message, line: Number(user) } : { kind: "our-limit", message };
}
