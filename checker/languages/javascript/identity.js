// How JavaScript is named and recognised.

/** @type {import("../descriptor.js").Identity} */
export const JAVASCRIPT_IDENTITY = {
  id: "javascript",
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs"],
  signs: [
    /\bfunction\s+solution\s*\(|\bsolution\s*=\s*(?:function\b|\([^()]*\)\s*=>)/,
    /\bfunction\b\s*[\w$]*\s*\([^()]*\)\s*\{/,
    /\b(?:const|let)\s+(?:[\w$]+|\[[^\]]*\]|\{[^}]*\})\s*(?:=|of\b)/,
    /\bconsole\.log\(|[=!]==|\)\s*=>/,
  ],
  isScript: true,
};
