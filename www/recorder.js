// Records a run in slices between frames, so that the page stays responsive.

/** @import { Options, Problem } from "#core" */
import { Recording } from "#core";
import { update } from "./state.js";
import { afterFrame, soon } from "./tasks.js";

const SLICE_MS = 10;
const BRIEF_MS = 400;
const FIRST_WORK = 40000;
const WORK_PER_CLOCK_CHECK = 30000;
/** A run that may take hours gets this long before the user is asked. */
const PATIENCE_MS = 3000;

export class Recorder {
  /** Whether it has stopped short of the end, and waits for `resume`. */
  paused = false;
  #patience;
  #madeAt = performance.now();
  #freed = false;
  #onSlice;

  /**
   * Throws if the problem or the method is not valid. Recording starts with `resume`.
   * @param {Problem} problem @param {string} method @param {Options} options
   * @param {() => void} [onSlice]
   */
  constructor(problem, method, options, onSlice = update) {
    this.recording = new Recording(problem, method, options);
    this.method = this.recording.method();
    const slow = this.method.quadratic || !(options.pathCompression || options.unionBySize);
    this.#patience = slow ? PATIENCE_MS : Infinity;
    this.#onSlice = onSlice;
  }

  get busy() {
    return !this.paused && !this.recording.complete;
  }

  /** Whether it has gone on long enough that saying so would be more than a flicker. */
  get lengthy() {
    return performance.now() - this.#madeAt > BRIEF_MS;
  }

  /** Each time it is asked to go on, it goes on for longer. */
  resume() {
    const giveUpAt = performance.now() + this.#patience;
    this.#patience *= 4;
    this.paused = false;
    // A small run is whole at once. A large one lets its first picture be drawn before it goes on.
    this.recording.record(FIRST_WORK);
    if (this.busy) afterFrame(() => this.#slice(giveUpAt));
    this.#onSlice();
  }

  /** @param {number} giveUpAt */
  #slice(giveUpAt) {
    if (this.#freed) return;
    const deadline = performance.now() + SLICE_MS;
    do this.recording.record(WORK_PER_CLOCK_CHECK);
    while (!this.recording.complete && performance.now() < deadline);
    this.paused = !this.recording.complete && performance.now() > giveUpAt;
    if (this.busy) soon(() => this.#slice(giveUpAt));
    this.#onSlice();
  }

  free() {
    this.#freed = true;
    this.recording.free();
  }
}
