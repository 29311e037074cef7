// Starts processes and makes folders, and sees that none outlives the command.

import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { once } from "es-toolkit";

/** @typedef {import("node:child_process").ChildProcessWithoutNullStreams} Child */

const ON_WINDOWS = process.platform === "win32";

/** @type {Set<Child>} */
const children = new Set();
/** @type {Set<string>} */
const folders = new Set();

export const ENDING_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/** It waits for the first folder, since a command that only marks has its own use for the signals. */
const cleanUpAtEnd = once(() => {
  process.on("exit", () => {
    children.forEach(stop);
    folders.forEach(removeFolder);
  });
  for (const signal of ENDING_SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
});

export function makeFolder() {
  cleanUpAtEnd();
  const folder = mkdtempSync(join(tmpdir(), "terrain-ladders-"));
  folders.add(folder);
  return folder;
}

/** @param {string} folder */
export function removeFolder(folder) {
  folders.delete(folder);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Starts a process in a group of its own. @param {string[]} command @param {string} cwd @param {NodeJS.ProcessEnv} [env] */
export function start([file, ...args], cwd, env) {
  const child = spawn(file, args, { cwd, env: { ...process.env, ...env }, detached: !ON_WINDOWS, windowsHide: true });
  children.add(child);
  // What it started would keep its pipes open.
  child.on("exit", () => stop(child));
  // It may end before it has read its input.
  child.stdin.on("error", () => {});
  child.stdout.setEncoding("utf8");
  child.stderr.setEncoding("utf8");
  return child;
}

/** Ends a process, with all that it started. @param {Child} child */
export function stop(child) {
  if (!children.delete(child) || !child.pid) return;
  if (ON_WINDOWS) {
    if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is empty already.
  }
}
