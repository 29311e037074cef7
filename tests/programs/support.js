// Runs the built command, and has a solver and grids that owe nothing to the core.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export { skipWithout } from "../listings/judges.js";

export const TOOLS = { python: "python3", javascript: process.execPath, java: "javac", cpp: "c++" };
export const EXTENSIONS = { python: "py", javascript: "js", java: "java", cpp: "cpp" };

const root = new URL("../../", import.meta.url);
export const CLI = fileURLToPath(
  new URL(JSON.parse(readFileSync(new URL("package.json", root))).bin["terrain-ladders"], root),
);

const scratch = mkdtempSync(join(tmpdir(), "programs-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A new folder with these files, which goes when the process ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Starts the command in a folder of files. `temporary` is where it keeps its own. */
export function startCommand(args, files, env) {
  const temporary = folderWith();
  const options = { cwd: folderWith(files), env: { ...process.env, LC_ALL: "C", TMPDIR: temporary, ...env } };
  return Object.assign(spawn(process.execPath, [CLI, ...args], options), { temporary });
}

export async function command(args, files, env) {
  const child = startCommand(args, files, env);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { stdout, stderr, status, temporary: child.temporary };
}

/** The search for a fix takes long, so a test has to ask for it. */
export async function check(language, source, { search = false } = {}) {
  const name = `program.${EXTENSIONS[language]}`;
  const { stdout, status } = await command(["check", name, "--json", ...(search ? [] : ["--no-search"])], {
    [name]: source,
  });
  return { ...JSON.parse(stdout), status };
}

/** The line on which a text first occurs. */
export const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;

/** Kruskal on the cells. */
export function leastCost(land, height) {
  const n = land.length;
  const cells = land.flat();
  const moves = cells.flatMap((cell, i) =>
    [(i + 1) % n > 0 ? i + 1 : n * n, i + n].filter((j) => j < n * n).map((j) => [Math.abs(cell - cells[j]), i, j]),
  );
  const above = cells.map((_, i) => i);
  const top = (start) => {
    let i = start;
    for (; above[i] !== i; i = above[i]) above[i] = above[above[i]];
    return i;
  };
  let total = 0;
  for (const [gap, i, j] of moves.sort((a, b) => a[0] - b[0])) {
    if (top(i) === top(j)) continue;
    above[top(i)] = top(j);
    if (gap > height) total += gap;
  }
  return total;
}

/** Gives whole numbers below a bound. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

export function randomGrid(below, side) {
  const top = [3, 8, 20, 100, 1000, 10_000][below(6)];
  const land = Array.from({ length: side }, () => Array.from({ length: side }, () => 1 + below(top)));
  return { land, height: 1 + below(Math.ceil(top / [2, 5, 20][below(3)])) };
}
