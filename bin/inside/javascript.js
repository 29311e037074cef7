// The process that runs a learner's JavaScript. checker/protocol.js describes what it reads and prints.

import { readFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import { javascriptServer } from "../../checker/languages/javascript/server.js";
import { MEMORY_MEBIBYTES } from "../../checker/outcome.js";
import { MARK, SOURCE_FILE } from "../../checker/protocol.js";
import { READY } from "../../checker/round-trip/records.js";

/** @param {object} message */
const lineOf = (message) => `\n${MARK}${JSON.stringify(message)}\n`;

// A program that never yields cannot watch itself. Typed arrays are outside the heap's limit, and the command may be killed.
const WATCHDOG = `setInterval(() => {
  const isGreedy = process.memoryUsage.rss() > ${1.5 * MEMORY_MEBIBYTES * 2 ** 20};
  if (isGreedy) require("node:fs").writeSync(1, ${JSON.stringify(lineOf({ outcome: { kind: "memory" } }))});
  if (isGreedy || process.ppid !== ${process.ppid}) process.kill(process.pid, "SIGKILL");
}, 50)`;
new Worker(WATCHDOG, { eval: true }).unref();

const NEVER_CHANGED = new Int32Array(new SharedArrayBuffer(4));

/**
 * A message must be out before the next call, which may never yield. The pipe does not block, so when it is full, it
 * takes a part of the text or none.
 * @param {string} text
 */
function writeWhole(text) {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(1, rest));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
      Atomics.wait(NEVER_CHANGED, 0, 0, 2);
    }
  }
}

// What a program leaves for later belongs to no grid.
process.on("uncaughtException", () => {});

const source = readFileSync(SOURCE_FILE, "utf8");
const answer = javascriptServer((message) => writeWhole(lineOf(message)));
writeWhole(`${READY}\n`);
for await (const line of createInterface({ input: process.stdin })) {
  writeWhole(lineOf(answer(source, JSON.parse(line))));
}
process.exit();
