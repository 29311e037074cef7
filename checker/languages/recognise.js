// Tells which language a program is written in.

import { IDENTITIES, LANGUAGE_IDS } from "./identities.js";
import { tidy } from "./text.js";

/** The judge's other languages, which share signs with ours: Kotlin, Swift, Go, Rust, C#, C and Ruby. */
const OTHERS = [
  /\b(?:fun|func|fn)\s+solution\s*\(/,
  /^\s*using\s+System\b|\bint\s*\[,\]/m,
  /\bsolution\s*\(\s*int\s*\*\*/,
  /^def\s+solution\s*\([^()]*\)[ \t]*\n[\s\S]*^end\b/m,
];

/** People keep a port in another language in a comment. `//` after code stays, since Python divides with it. */
const COMMENTS = /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''|^[ \t]*\/\/.*|#(?!\s*include\b).*/gm;

/** More than any program has, and little enough to search at each paste. */
const SAMPLE_LENGTH = 100_000;

/**
 * In lower case, or "" if it has none.
 * @param {string} file
 */
export const extensionOf = (file) => file.toLowerCase().match(/\.([^./\\]+)$/)?.[1] ?? "";

/** @param {string} file */
export const languageOfName = (file) =>
  LANGUAGE_IDS.find((id) => IDENTITIES[id].extensions.includes(extensionOf(file)));

/**
 * The language of a program, or undefined for any other text, such as a grid.
 * @param {string} source
 * @param {string} [fileName] Its extension decides, if it is a known one.
 */
export function recognise(source, fileName = "") {
  const named = languageOfName(fileName);
  if (named) return named;

  const code = tidy(source.slice(0, SAMPLE_LENGTH)).replace(COMMENTS, "");
  if (OTHERS.some((sign) => sign.test(code))) return undefined;
  // The first sign is the head of `solution`, which is enough alone.
  const scores = LANGUAGE_IDS.map((id) =>
    IDENTITIES[id].signs.reduce((sum, sign, i) => sum + (sign.test(code) ? (i === 0 ? 3 : 1) : 0), 0),
  );
  const best = Math.max(...scores);
  return best >= 2 ? LANGUAGE_IDS[scores.indexOf(best)] : undefined;
}
