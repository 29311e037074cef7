// Records the lines and variables of an instrumented JavaScript program.

/** @import { Outcome } from "../../../model/program/outcome.js" */
/** @import { State, Trace, Value } from "../trace.js" */
import { attempt } from "es-toolkit";
import { JavaScriptProgram } from "../../../model/program/javascript.js";
import { TRACE_LIMITS } from "../trace.js";
import { instrument, TRACER } from "./instrument.js";

/** @typedef {{ line: number, getters: Record<string, () => unknown> }} Place */

/** @param {unknown} value @returns {value is ArrayLike<unknown> & Iterable<unknown>} */
const isArray = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
const isOversize = (/** @type {unknown} */ value) => isArray(value) && value.length >= TRACE_LIMITS.oversize;

/** A value as plain data, within a budget. @param {unknown} whole @param {number} side */
function copyOf(whole, side) {
  let [left, cut] = [TRACE_LIMITS.itemsPerCell * side * side, false];
  /** @template T, U @param {Iterable<T>} items @param {number} most @param {(item: T) => U} copy */
  const some = (items, most, copy) => {
    const copies = [];
    for (const item of items) {
      if (copies.length >= most || left-- <= 0) {
        cut = true;
        break;
      }
      copies.push(copy(item));
    }
    return copies;
  };
  /** @param {any} value @param {number} depth @param {number} [most] @returns {Value} */
  const copy = (value, depth, most = 8 * side * side) => {
    if (value === null || value === undefined) return null;
    if (typeof value === "boolean") return value;
    if (typeof value === "number" || typeof value === "bigint")
      return Number.isFinite(Number(value)) ? Number(value) : String(value).replace("Infinity", "∞");
    if (typeof value === "string") return value.slice(0, TRACE_LIMITS.text);
    if (typeof value !== "object" || depth === TRACE_LIMITS.depth) return "…";
    if (isArray(value) || value instanceof Set) {
      const corner = isOversize(value) && isOversize(/** @type {any} */ (value)[0]) ? side + 3 : undefined;
      return some(value, corner ?? most, (item) => copy(item, depth + 1, corner));
    }
    const pairs = value instanceof Map ? value : Object.entries(value).filter(([, v]) => typeof v !== "function");
    /** @type {[Value, Value][]} */
    const entries = some(pairs, most, ([key, item]) => [copy(key, depth + 1), copy(item, depth + 1)]);
    return { entries, record: !(value instanceof Map) };
  };
  const value = copy(whole, 0);
  return { value, cut };
}

/** An object of the program's own class, such as a heap, is shown as its fields. @param {string} name @param {any} value @returns {[string, unknown][]} */
function fieldsOf(name, value) {
  const isOwn = Object.prototype.toString.call(value) === "[object Object]" && value.constructor !== Object;
  if (!isOwn || !Object.values(value).some(isArray)) return [[name, value]];
  return Object.entries(value).map(([field, inner]) => [`${name}.${field}`, inner]);
}

class Tracer {
  /** @type {number[]} */
  #lines = [];
  /** @type {Map<string, { states: State[], latest?: string }>} */
  #variables = new Map();
  /** @type {Trace["prints"]} */
  #prints = [];
  /** Where each call that is under way has got to. @type {(Place | undefined)[]} */
  #calls = [];
  /** Whether the latest step is still running. */
  #open = false;
  #stopped = false;
  #side;
  #deadline;

  console = Object.fromEntries(
    Object.keys(console).map((name) => [name, (/** @type {unknown[]} */ ...values) => this.#print(values)]),
  );

  /** @param {number} side @param {number} limitMs */
  constructor(side, limitMs) {
    this.#side = side;
    this.#deadline = performance.now() + limitMs;
  }

  enter() {
    this.#close();
    this.#calls.push(undefined);
  }

  /** The caller's line goes on, as a step of its own. */
  leave() {
    this.#close();
    this.#calls.pop();
    const caller = this.#calls.at(-1);
    if (caller && !this.#stopped) this.#begin(caller.line);
  }

  /** @param {number} line @param {Place["getters"]} getters */
  step(line, getters) {
    this.#stopped ||= this.#lines.length >= TRACE_LIMITS.steps || performance.now() > this.#deadline;
    if (this.#stopped) throw new Error("The trace is long enough");
    this.#close();
    this.#calls[this.#calls.length - 1] = { line, getters };
    this.#begin(line);
  }

  /** @param {Outcome} outcome @returns {Trace} */
  finish(outcome) {
    const variables = [...this.#variables].map(([name, { states }]) => ({ name, states }));
    const ending = this.#stopped ? /** @type {const} */ ({ kind: "timeout", ms: 0 }) : outcome;
    return { lines: this.#lines, variables, prints: this.#prints, outcome: ending };
  }

  /** @param {number} line */
  #begin(line) {
    this.#lines.push(line);
    this.#open = true;
  }

  /** The callers' variables stay in view, behind those of the same name. */
  #visible() {
    const getters = Object.assign({}, ...this.#calls.map((place) => place?.getters));
    return new Map(
      Object.entries(getters).flatMap(([name, get]) => {
        // A variable cannot be read before its declaration.
        const [, value] = attempt(get);
        return value === null || value === undefined || typeof value === "function" ? [] : fieldsOf(name, value);
      }),
    );
  }

  #close() {
    if (!this.#open) return;
    this.#open = false;
    const [step, visible] = [this.#lines.length - 1, this.#visible()];
    for (const name of new Set([...this.#variables.keys(), ...visible.keys()])) {
      const variable = this.#variables.get(name) ?? { states: [] };
      const state = visible.has(name) ? copyOf(visible.get(name), this.#side) : undefined;
      const latest = JSON.stringify(state);
      if (latest !== variable.latest) variable.states.push({ step, ...state });
      this.#variables.set(name, { ...variable, latest });
    }
  }

  /** @param {unknown[]} values */
  #print(values) {
    if (!this.#open || this.#prints.length >= TRACE_LIMITS.prints) return;
    const words = values.map((value) =>
      typeof value === "object" ? JSON.stringify(copyOf(value, this.#side).value) : String(value),
    );
    this.#prints.push([this.#lines.length - 1, words.join(" ").slice(0, TRACE_LIMITS.text)]);
  }
}

/** @param {string} source @param {number[][]} land @param {number} height @param {number} limitMs */
export function traceJavaScript(source, land, height, limitMs) {
  const tracer = new Tracer(land.length, limitMs);
  const names = { [TRACER]: tracer, console: tracer.console };
  return tracer.finish(new JavaScriptProgram(source, { instrument, names }).run(land, height));
}
