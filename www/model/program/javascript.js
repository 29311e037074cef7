// The harness that calls a learner's JavaScript program. It evaluates that program, so it is only for a process or a
// sandboxed worker that does nothing else. It has no clock of its own: the runner ends what takes too long.

/** @import { Loading, Outcome } from "./outcome.js" */
import { prepareJavaScript } from "./javascript-source.js";
import { MANY_PRINTS, MAX_TEXT, NO_SOLUTION } from "./outcome.js";

const FILE = "learner-program.js";

class OurLimit extends Error {}

/** Stands for a module, which a program may name freely as long as it does not call it. @param {string} name @returns {any} */
const absent = (name) =>
  new Proxy(function stub() {}, {
    get: () => absent(name),
    apply() {
      throw new OurLimit(`${name} cannot be used here`);
    },
    construct: () => absent(name)(),
  });

/** @param {"crash" | "no-run"} kind @param {unknown} error @returns {Outcome} */
function fault(kind, error) {
  if (error instanceof OurLimit) return { kind: "our-limit", message: error.message };
  const message = String(error).slice(0, MAX_TEXT);
  if (/allocation failed|out of memory/i.test(message)) return { kind: "memory" };
  const line = error instanceof Error && error.stack?.match(/learner-program\.js:(\d+)/)?.[1];
  return { kind, message, line: line ? Number(line) : null };
}

/** @param {unknown} value @param {number} ms @returns {Outcome} */
function returned(value, ms) {
  if ((typeof value === "number" || typeof value === "bigint") && Number.isFinite(Number(value))) {
    return { kind: "answer", value: Number(value), ms };
  }
  const text = typeof value === "string" ? `"${value}"` : Array.isArray(value) ? `[${value}]` : String(value);
  return { kind: "not-a-number", text: text.slice(0, MAX_TEXT) };
}

export class JavaScriptProgram {
  /** @type {Outcome | undefined} */
  #refusal;
  /** @type {Record<string, () => unknown>} */
  #loaders = {};
  /** @type {unknown} */
  #solution;
  #prints = 0;
  #usualGlobals = new Set(Object.keys(globalThis));

  /**
   * @param {string} source A text that `tidy` has been through.
   * @param {object} [options]
   * @param {() => void} [options.onPrints] Called each time that one call has printed `MANY_PRINTS` times more.
   * @param {(code: string) => string} [options.instrument] Rewrites the prepared code, keeping its lines.
   * @param {Record<string, unknown>} [options.names] Further variables for the program to see, such as a tracer.
   */
  constructor(source, { onPrints, instrument = (code) => code, names } = {}) {
    const print = () => {
      if (++this.#prints % MANY_PRINTS === 0) onPrints?.();
    };
    try {
      const { code, whole, imported } = prepareJavaScript(source);
      const given = {
        console: Object.fromEntries(Object.keys(console).map((name) => [name, print])),
        process: {
          stdout: { write: print },
          stderr: { write: print },
          env: {},
          argv: [],
          hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
          memoryUsage: () => ({}),
          exit() {
            throw new Error("process.exit() was called");
          },
        },
        require: (/** @type {string} */ name) => absent(`the module ${name}`),
        module: { exports: {} },
        exports: {},
        global: globalThis,
        ...Object.fromEntries(imported.map((name) => [name, absent(`the imported ${name}`)])),
        ...names,
      };
      /** @param {string} body */
      const loader = (body) => {
        // The program starts on line 1, in a function of its own, where it may declare any of the given names again.
        const ending = `\n;return typeof solution === "function" ? solution : undefined; })\n//# sourceURL=${FILE}`;
        // biome-ignore lint/security/noGlobalEval: running the program is the purpose, and `new Function` shifts its lines
        return globalThis.eval(`((${Object.keys(given)}) => function () { ${body}${ending}`)(...Object.values(given));
      };
      this.#loaders = { fresh: loader(instrument(code)), examples: () => loader(whole)() };
    } catch (error) {
      const { name, message, loc } = /** @type {Error & { loc?: { line: number } }} */ (error);
      const text = `${name}: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
      this.#refusal = { kind: "no-run", message: text, line: loc?.line ?? null };
    }
  }

  /** @param {number[][]} land @param {number} height @param {Loading} [loading] @returns {Outcome} */
  run(land, height, loading = "fresh") {
    if (this.#refusal) return this.#refusal;
    this.#prints = 0;
    try {
      if (loading !== "reused" || !this.#solution) this.#load(loading === "examples" ? "examples" : "fresh");
    } catch (error) {
      return fault("no-run", error);
    }
    const solution = this.#solution;
    if (typeof solution !== "function") return { kind: "no-run", message: NO_SOLUTION, line: null };
    const rows = land.map((row) => [...row]);
    try {
      const began = performance.now();
      const value = solution(rows, height);
      return returned(value, performance.now() - began);
    } catch (error) {
      return fault("crash", error);
    }
  }

  /** @param {"fresh" | "examples"} loading */
  #load(loading) {
    // A variable that is assigned without a declaration lands here, and would outlive its grid.
    for (const name of Object.keys(globalThis)) {
      if (!this.#usualGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    this.#solution = this.#loaders[loading].call({});
  }
}
