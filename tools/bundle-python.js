// Makes dist/python.js: Pyodide with its worker, as one classic script, since only that loads from file://.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { pythonNotice } from "./notices.js";

/** Pyodide's loader names Node's modules, which it imports only under Node. @type {import("esbuild").BuildOptions} */
export const PYTHON_WORKER_OPTIONS = {
  format: "iife",
  external: ["node:*", "ws"],
  define: { "import.meta.url": '"pyodide/"' },
};

/** @param {string} name */
const packed = async (name) => gzipSync(await readFile(`node_modules/pyodide/${name}`)).toString("base64");

/** `www/features/runner/parts.js` reads it. @param {string} worker */
export async function pythonScript(worker) {
  const files = {
    "pyodide.asm.wasm": await packed("pyodide.asm.wasm"),
    "python_stdlib.zip": await packed("python_stdlib.zip"),
  };
  // Escaped, so that it reads the same whichever encoding a server claims.
  const exported = JSON.stringify({ worker, files }).replace(
    /[^\0-\x7f]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  // Line comments, since a licence's text may hold the end of a block comment.
  return `${pythonNotice().replace(/^/gm, "// ")}\ndocument.currentScript.exported = ${exported};\n`;
}
