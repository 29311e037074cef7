// The process that runs a learner's JavaScript.

import { readFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import { JavaScriptProgram } from "../../www/model/program/javascript.js";
import { MEMORY_MEBIBYTES } from "../../www/model/program/outcome.js";
import { READY } from "../../www/model/program/records.js";
import { MARK, SOURCE_FILE } from "./protocol.js";

/** @param {object} message */
const lineOf = (message) => `\n${MARK}${JSON.stringify(message)}\n`;

// A program that never yields cannot watch itself. Typed arrays are outside the heap's limit, and the command may be killed.
const WATCHDOG = `setInterval(() => {
  const isGreedy = process.memoryUsage.rss() > ${1.5 * MEMORY_MEBIBYTES * 2 ** 20};
  if (isGreedy) require("node:fs").writeSync(1, ${JSON.stringify(lineOf({ outcome: { kind: "memory" } }))});
  if (isGreedy || process.ppid !== ${process.ppid}) process.kill(process.pid, "SIGKILL");
}, 50)`;
new Worker(WATCHDOG, { eval: true }).unref();

// What a program leaves for later belongs to no grid.
process.on("uncaughtException", () => {});

const onPrints = () => writeSync(1, lineOf({ printing: true }));
const program = new JavaScriptProgram(readFileSync(SOURCE_FILE, "utf8"), { onPrints });
writeSync(1, `${READY}\n`);
for await (const line of createInterface({ input: process.stdin })) {
  const { land, height, loading } = JSON.parse(line);
  writeSync(1, lineOf({ outcome: program.run(land, height, loading) }));
}
process.exit();
