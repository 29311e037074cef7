// How Python is named and recognised.

/** @type {import("../descriptor.js").Identity} */
export const PYTHON_IDENTITY = {
  id: "python",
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
  isScript: true,
};
