// Reads what Java's tools say of a wrapped program.

/** @import { Outcome } from "../../outcome.js" */
import { firstError } from "../diagnostics.js";
import { lineCount } from "../text.js";

/** A class file's version is its Java's, plus this. */
const CLASS_VERSION_OFFSET = 44;
const OLD_JAVA = /UnsupportedClassVersionError.*?class file version (\d+).*?up to (\d+)/s;

/**
 * The first error in the output. One in our own part of the file is not blamed on the program.
 * @param {string} output
 * @param {string} source The learner's own text.
 * @returns {Outcome | undefined}
 */
export function javaError(output, source) {
  const [, ...classVersions] = output.slice(0, 5000).match(OLD_JAVA) ?? [];
  if (classVersions.length > 0) {
    const [javac, java] = classVersions.map((version) => Number(version) - CLASS_VERSION_OFFSET);
    const note = /** @type {const} */ ({ id: "old-runtime", runtime: `java ${java}` });
    return { kind: "our-limit", message: `java ${java} cannot run what javac ${javac} made`, note };
  }

  const error = firstError(output);
  if (!error) return undefined;
  const { line, message } = error;
  const length = lineCount(source);
  // A brace that is never closed shows only at the end of the file.
  const isInProgram = line <= length + 1 || /end of file|illegal start|expected/.test(message);
  // That the file has another name than its class is no fault of the program.
  if (!isInProgram || /should be declared in a file named/.test(message)) return { kind: "our-limit", message };
  const name = message.match(/^cannot find symbol: (?:class|variable) (\p{Lu}[\p{L}\w]*\p{Ll}[\p{L}\w]*)$/u)?.[1];
  return { kind: "no-run", message, line: Math.min(line, length), ...(name && { note: { id: "not-in-file", name } }) };
}
