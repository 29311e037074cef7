// What the engine that runs a program has and lacks, beside the judge's Node 24.

/** @import { Outcome } from "../../outcome.js" */
import { attempt, once } from "es-toolkit";

/** Thrown where the program needs something that the judge may have, and we do not. */
export class OurLimit extends Error {
  /**
   * @param {string} message
   * @param {import("../../report.js").Note} [note]
   */
  constructor(message, note) {
    super(message);
    /** @type {Outcome} */
    this.outcome = { kind: "our-limit", message, ...(note && { note }) };
  }
}

/** Thrown by a runner that watches the program's memory. */
export class OutOfMemory extends RangeError {}

function runtimeName() {
  if (globalThis.process?.versions?.node) return `Node ${process.versions.node}`;
  const { userAgent } = navigator;
  const [, browser, version] = userAgent.match(/(Firefox|Chrome|Version)\/(\d+)/) ?? [];
  return browser ? `${browser.replace("Version", "Safari")} ${version}` : userAgent;
}

/** @param {string} feature */
export function lacking(feature) {
  const runtime = runtimeName();
  return new OurLimit(`${runtime} lacks ${feature}`, { id: "old-runtime", runtime });
}

const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** What Node 24 has, and Node 20 or a browser that we support may not. @type {[string, object, string][]} */
const RECENT = [
  ["Object", Object, "groupBy"],
  ["Map", Map, "groupBy"],
  ["Array", Array, "fromAsync"],
  ["Promise", Promise, "withResolvers try"],
  ["Math", Math, "f16round"],
  ["RegExp", RegExp, "escape"],
  ["Error", Error, "isError"],
  ["globalThis", globalThis, "Iterator Float16Array DisposableStack"],
  ["Set.prototype", Set.prototype, "union intersection difference symmetricDifference"],
  ["Set.prototype", Set.prototype, "isSubsetOf isSupersetOf isDisjointFrom"],
  ["Iterator.prototype", ITERATOR, "map filter take drop flatMap reduce toArray forEach some every find"],
];

/**
 * The recent features that this engine lacks, and that a program names.
 * @param {string} source
 */
export const missingFeatures = (source) =>
  RECENT.flatMap(([title, owner, names]) =>
    names
      .split(" ")
      .filter((name) => !(name in owner) && source.includes(name))
      .map((name) => ({ title: `${title}.${name}`, owner, name })),
  );

/**
 * Runs with each of the features as a property that throws `OurLimit`. They are there only for a second try after a
 * crash, so that a program which tests for one and does without is left to do so.
 * @template Result
 * @param {ReturnType<typeof missingFeatures>} features
 * @param {() => Result} run
 */
export function withTraps(features, run) {
  const absent = features.filter(({ owner, name }) => !(name in owner));
  for (const { title, owner, name } of absent) {
    const trap = () => {
      throw lacking(title);
    };
    const value = new Proxy(function feature() {}, { apply: trap, construct: trap, get: trap });
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  }
  try {
    return run();
  } finally {
    for (const { owner, name } of absent) Reflect.deleteProperty(owner, name);
  }
}

/** Engines have no class for these two errors, so each is provoked once, to be known again. */
const stackOverflow = once(() => {
  /** @returns {number} */
  const descend = () => descend() + 1;
  return attempt(descend)[0];
});
const failedAllocation = once(() => attempt(() => new ArrayBuffer(2 ** 50))[0]);

/**
 * @param {unknown} error
 * @param {() => unknown} sample
 */
function isLike(error, sample) {
  // Firefox's InternalError is no RangeError.
  if (!(error instanceof Error) || !["RangeError", "InternalError"].includes(error.name)) return false;
  return String(error) === String(sample());
}

/** @param {unknown} error */
export const isStackOverflow = (error) => isLike(error, stackOverflow);

/** Firefox throws a bare text. @param {unknown} error */
export const isOutOfMemory = (error) =>
  error instanceof OutOfMemory || error === "out of memory" || isLike(error, failedAllocation);
