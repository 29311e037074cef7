// This computer, as a language's descriptor sees it: a temporary folder, and the tools that run in it.

/** @import { Environment, Finished, Machine } from "../checker/runner.js" */
/** @import { Child } from "./processes.js" */
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { MEMORY_MEBIBYTES } from "../checker/outcome.js";
import { makeFolder, removeFolder, start, stop } from "./processes.js";
import { Refusal, terminalText } from "./words.js";

const TOOL_LIMIT_MS = 120_000;
/** Enough for a compiler's first errors, and for a trace. */
const MAX_OUTPUT = 20_000_000;

/** What each search for a tool has found. @type {Map<string, { command: string[], output: string }>} */
const found = new Map();

/** @implements {Machine} */
export class LocalMachine {
  env = process.env;
  javascriptHarness = [
    process.execPath,
    `--max-old-space-size=${MEMORY_MEBIBYTES}`,
    fileURLToPath(new URL("../dist/cli-javascript.js", import.meta.url)),
  ];
  #folder = makeFolder();
  /** @type {Set<Child>} */
  #children = new Set();
  #signal;
  #stopAll = () => this.#children.forEach(stop);

  /** @param {AbortSignal} [signal] Ends all that is running. */
  constructor(signal) {
    this.#signal = signal;
    signal?.addEventListener("abort", this.#stopAll);
  }

  /** @param {string} name */
  path(name) {
    return join(this.#folder, name);
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /**
   * @param {string[]} command
   * @param {Environment} [env]
   */
  start(command, env) {
    this.#signal?.throwIfAborted();
    // A compiler that is killed leaves its temporary files, so they go where ours do.
    const folder = this.#folder;
    const child = start(command, folder, { TMPDIR: folder, TMP: folder, TEMP: folder, ...env });
    this.#children.add(child);
    child.on("close", () => this.#children.delete(child));
    return child;
  }

  /**
   * @param {string[]} command
   * @param {{ input?: string, env?: Environment, limitMs?: number }} [options]
   * @returns {Promise<Finished>}
   */
  async exec(command, { input, env, limitMs } = {}) {
    const child = this.start(command, env);
    child.stdin.end(input);
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        if (output.length < MAX_OUTPUT) output += text;
      });
    }
    const late = AbortSignal.timeout(Math.max(0, Math.ceil(limitMs ?? TOOL_LIMIT_MS)));
    const status = await once(child, "close", { signal: late }).then(
      ([status]) => status ?? 1,
      () => null,
    );
    stop(child);
    this.#signal?.throwIfAborted();
    if (status === null && late.aborted && limitMs === undefined) throw new Refusal(terminalText().stuck(command[0]));
    return { status, output };
  }

  /**
   * Windows and macOS have stand-ins that fail until the real tool is installed, so each is tried.
   * @param {string[][]} commands
   * @param {string[]} probe
   * @param {string} product
   */
  async find(commands, probe, product) {
    const key = JSON.stringify([commands, probe]);
    for (const command of commands) {
      if (found.has(key)) break;
      const { status, output } = await this.exec([...command, ...probe]);
      if (status === 0) found.set(key, { command, output });
    }
    const tool = found.get(key);
    if (!tool) throw new Refusal(terminalText().missing(commands[0][0], product));
    return tool;
  }

  close() {
    this.#signal?.removeEventListener("abort", this.#stopAll);
    this.#stopAll();
    removeFolder(this.#folder);
  }
}
