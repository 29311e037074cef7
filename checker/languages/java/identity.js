// How Java is named and recognised.

/** @type {import("../descriptor.js").Identity} */
export const JAVA_IDENTITY = {
  id: "java",
  name: "Java",
  extensions: ["java"],
  signs: [
    /\bsolution\s*\(\s*(?:final\s+)?int\s*(?:\[\s*\]\s*\[|\w+\s*\[\s*\]\s*\[\s*\])/,
    /^\s*import\s+(?:static\s+)?java\.|^\s*package\s+[\w.]+;/m,
    /\bpublic\s+(?:static|class|int|long|void)\b/,
    /\bSystem\.out\.|\bint\s*\[\s*\]\s*\[\s*\]|\bnew\s+\w+<>/,
  ],
  isScript: false,
};
