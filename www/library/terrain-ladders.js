// The public library. api.d.ts declares and documents it.

/** @import * as api from "./api.js" */
import * as core from "#core";
import { loadCore } from "../core/load.js";
import { decode } from "./decode.js";

let ready = false;

/** @param {api.TerrainError["code"]} code @param {string} message */
const failure = (code, message) => Object.assign(new Error(message), { code });

function loaded() {
  if (!ready) throw failure("not-ready", "await init() before using terrain-ladders");
  return core;
}

/** @type {typeof api.default} */
export default async function init() {
  await loadCore();
  ready = true;
}

/** @type {typeof api.parse} */
export function parse(input) {
  if (typeof input === "string") return loaded().parse(input);
  if (ArrayBuffer.isView(input) || input instanceof ArrayBuffer) return parse(decode(input));
  throw failure("bad-argument", "parse takes a string or bytes");
}

/** @type {typeof api.solve} */
export const solve = (problem) => loaded().solve(problem);

/** @type {typeof api.methods} */
export const methods = () => loaded().methods();

/** @type {typeof api.diagnose} */
export const diagnose = (problem, answer) => loaded().diagnose(problem, answer);

/** @implements {api.Run} */
export class Run {
  /** @type {core.StepSource | null} */
  #source;

  /** @param {api.Problem} problem @param {string} [method] @param {api.Options} [options] */
  constructor(problem, method = "kruskal", options = {}) {
    this.#source = new (loaded().StepSource)(problem, String(method), options);
  }

  /** @returns {IteratorResult<api.Step, undefined>} */
  next() {
    const value = this.#source?.next_step();
    if (value) return { done: false, value };
    this.free();
    return { done: true, value: undefined };
  }

  [Symbol.iterator]() {
    return this;
  }

  free() {
    this.#source?.free();
    this.#source = null;
  }
}
