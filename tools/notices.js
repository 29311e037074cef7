// The licence notices of everything that goes into the page and the library.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const COPYRIGHT_LINE = /^\s*(copyright\b|©).*\d{4}.*$|^\s*copyright \(c\).*$/gim;

/** Where a package offers a choice, the MIT licence is the one taken. @param {string} folder */
function licenceIn(folder) {
  const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  if (!file) throw new Error(`${folder} has no licence file`);
  const licence = readFileSync(join(folder, file), "utf8");
  // The Apache licence must be handed on whole, but some packages hold only its short notice.
  const isShortApache = licence.includes("Apache License") && !licence.includes("TERMS AND CONDITIONS");
  return isShortApache ? `${licence}\n\n${readFileSync("licences/Apache-2.0.txt", "utf8")}` : licence;
}

/** The crates that are compiled into the wasm, by name and folder. Macros leave no code in it. @returns {string[][]} */
function crates() {
  const options = ["metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"];
  const { packages, resolve } = JSON.parse(execFileSync("cargo", options, { encoding: "utf8", maxBuffer: 1 << 26 }));
  const byId = (/** @type {any[]} */ list, /** @type {string} */ id) => list.find((item) => item.id === id);
  const ids = new Set([resolve.root]);
  for (const id of ids) {
    for (const { pkg, dep_kinds: kinds } of byId(resolve.nodes, id).deps) {
      const isMacro = byId(packages, pkg).targets.some((/** @type {any} */ target) =>
        target.kind.includes("proc-macro"),
      );
      if (!isMacro && kinds.some((/** @type {any} */ { kind }) => kind === null)) ids.add(pkg);
    }
  }
  return [...ids].map((id) => byId(packages, id)).map(({ name, manifest_path: path }) => [name, dirname(path)]);
}

/** Each licence text once, under the packages that use it. @param {string[]} inputs The paths of the bundled files. */
export function notices(inputs) {
  const names = new Set(inputs.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []));
  const packages = [...crates(), ...[...names].sort().map((name) => [name, join("node_modules", name)])];
  const licences = packages.map(([name, folder]) => [name, licenceIn(folder)]);
  const mit = licences[0][1].replace(COPYRIGHT_LINE, "");
  licences.push(["The Rust standard library", `Copyright (c) The Rust Project Contributors\n${mit}`]);

  /** @type {Map<string, { holders: string[], terms: string }>} */
  const groups = new Map();
  for (const [name, licence] of licences) {
    const terms = licence
      .replace(COPYRIGHT_LINE, "")
      .replace(/^\s*(the )?mit license.*$/gim, "")
      .trim();
    const key = terms.replace(/\W+/g, " ");
    const holders = licence.match(COPYRIGHT_LINE)?.map((line) => line.trim()) ?? [];
    const group = groups.get(key) ?? { holders: /** @type {string[]} */ ([]), terms };
    group.holders.push([name, ...holders].join(". "));
    groups.set(key, group);
  }
  return [...groups.values()]
    .map(({ holders, terms }) => `${holders.join("\n")}\n\n${terms}\n`)
    .join("\n==========\n\n");
}

/**
 * Pyodide's package has no licence file, so `licences/python` holds the texts for it and for all that it is built from.
 * After an upgrade, compare them with the new `sys.builtin_module_names`.
 */
export function pythonNotice() {
  const { version } = JSON.parse(readFileSync("node_modules/pyodide/package.json", "utf8"));
  const opening = `python.js holds Pyodide ${version}, bundled and compressed but otherwise unchanged.
Its source is at https://github.com/pyodide/pyodide/tree/${version}

Pyodide contains CPython with its standard library, and is built with Emscripten. Their licences follow, with those of
the libraries inside them. SQLite, which is one of those, is in the public domain.
`;
  const texts = readdirSync("licences/python")
    .sort()
    .map((file) => `${basename(file, ".txt")}\n\n${readFileSync(join("licences/python", file), "utf8")}`);
  return [opening, ...texts].join("\n==========\n\n");
}
