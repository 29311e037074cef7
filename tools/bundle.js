// Makes dist/ from www/ and the bindings in build/.

import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.js";

/** Every file that went into a bundle. @type {string[]} */
const inputs = [];

/** @param {string} entry @param {import("esbuild").BuildOptions} [options] */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["es2022", "chrome111", "firefox115", "safari16.4"],
    format: "esm",
    ...options,
    write: false,
    metafile: true,
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

/** Allows this one script, its WebAssembly and its worker, and nothing from the network. @param {string} script */
const policy = (script) =>
  [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    // Templates set style attributes, which no hash can cover.
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "worker-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

/** @param {string} text */
const comment = (text) => `<!--\n${text.replace(/--(!?)>/g, "--$1 >").replaceAll("<!--", "<! --")}\n-->`;

const worker = await bundle("www/features/input/worker.js", { format: "iife" });
await writeFile("build/worker.js", `export default ${JSON.stringify(worker)};\n`);

const [library, script, styles, source] = await Promise.all([
  bundle("www/library/terrain-ladders.js"),
  bundle("www/main.js"),
  bundle("www/app/styles.css"),
  readFile("index.html", "utf8"),
]);
const licences = notices(inputs);
const page = source
  .replace("<!-- policy -->", () => `<meta http-equiv="Content-Security-Policy" content="${policy(script)}" />`)
  .replace("<!-- notices -->", () => comment(licences))
  .replace("<!-- styles -->", () => `<style>${styles}</style>`)
  .replace(/<!-- script.*<!-- \/script -->/s, () => `<script type="module">${script}</script>`);

await mkdir("dist", { recursive: true });
await Promise.all([
  writeFile("dist/index.html", page),
  writeFile("dist/NOTICES.txt", licences),
  writeFile("dist/terrain-ladders.js", library),
  copyFile("www/library/api.d.ts", "dist/terrain-ladders.d.ts"),
  // The top-level index.html loads this, so it leads to the built page only when there is one.
  writeFile("dist/redirect.js", 'location.replace("dist/index.html" + location.hash);\n'),
]);
console.log(
  `Built dist/index.html (${Math.ceil(gzipSync(page).length / 1000)} KB gzipped) and dist/terrain-ladders.js`,
);
