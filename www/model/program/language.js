// Tells which language a program is written in.

/** @import { ProgramLanguage } from "./outcome.js" */

/** @type {Record<ProgramLanguage, { name: string, extensions: string[], signs: RegExp[] }>} */
export const PROGRAM_LANGUAGES = {
  python: {
    name: "Python",
    extensions: ["py", "pyw", "py3"],
    signs: [
      /^[ \t]*def\s+solution\s*\(/m,
      /^[ \t]*def\s+[\p{L}\w]+\s*\([^{};]*?:/mu,
      /^[ \t]*(?:from\s+[\w.]+\s+import\s|import\s+\w+(?:\s*,\s*\w+)*(?:\s+as\s+\w+)?[ \t]*$)/m,
      /^[ \t]*(?:if|elif|while|for)\b[^{};\n]*:[ \t]*$/m,
      /\bfor\s+[\w, ]+\s+in\s+(?:range|enumerate|zip)\(/,
      /^solution\s*=\s*lambda\b/m,
    ],
  },
  javascript: {
    name: "JavaScript",
    extensions: ["js", "mjs", "cjs"],
    signs: [
      /\bfunction\s+solution\s*\(|\bsolution\s*=\s*(?:function\b|\([^()]*\)\s*=>)/,
      /\bfunction\b\s*[\w$]*\s*\([^()]*\)\s*\{/,
      /\b(?:const|let)\s+(?:[\w$]+|\[[^\]]*\]|\{[^}]*\})\s*(?:=|of\b)/,
      /\bconsole\.log\(|[=!]==|\)\s*=>/,
    ],
  },
  java: {
    name: "Java",
    extensions: ["java"],
    signs: [
      /\bsolution\s*\(\s*(?:final\s+)?int\s*(?:\[\s*\]\s*\[|\w+\s*\[\s*\]\s*\[\s*\])/,
      /^\s*import\s+(?:static\s+)?java\.|^\s*package\s+[\w.]+;/m,
      /\bpublic\s+(?:static|class|int|long|void)\b/,
      /\bSystem\.out\.|\bint\s*\[\s*\]\s*\[\s*\]|\bnew\s+\w+<>/,
    ],
  },
  cpp: {
    name: "C++",
    extensions: ["cpp", "cc", "cxx", "c++"],
    signs: [
      /\bsolution\s*\(\s*(?:const\s+)?(?:std::)?vector\b/,
      /^\s*#\s*include\s*[<"]/m,
      /\busing\s+namespace\b|\bstd::/,
      /\bvector\s*<|\.push_back\(/,
    ],
  },
};

const IDS = /** @type {ProgramLanguage[]} */ (Object.keys(PROGRAM_LANGUAGES));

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
 * The language of a program, or undefined for any other text, such as a grid.
 * @param {string} source
 * @param {string} [fileName] Its extension decides, if it is a known one.
 */
export function recognise(source, fileName = "") {
  const extension = fileName.toLowerCase().match(/\.([^.]+)$/)?.[1] ?? "";
  const named = IDS.find((id) => PROGRAM_LANGUAGES[id].extensions.includes(extension));
  if (named) return named;

  const code = tidy(source.slice(0, SAMPLE_LENGTH)).replace(COMMENTS, "");
  if (OTHERS.some((sign) => sign.test(code))) return undefined;
  // The first sign is the head of `solution`, which is enough alone.
  const scores = IDS.map((id) =>
    PROGRAM_LANGUAGES[id].signs.reduce((sum, sign, i) => sum + (sign.test(code) ? (i === 0 ? 3 : 1) : 0), 0),
  );
  const best = Math.max(...scores);
  return best >= 2 ? IDS[scores.indexOf(best)] : undefined;
}

/**
 * Undoes what copying from a file, a blog or a chat adds to a program. Every line keeps its number.
 * @param {string} source
 */
export const tidy = (source) =>
  source
    .replace(/\r\n?/g, "\n")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .replace(/^```[\w+]*[ \t]*$/gm, "");
