// Loads a problem, and records its run in slices so that the page stays responsive.

/** @import { Problem } from "#core" */
import { Recording } from "#core";
import { state, update } from "./state.js";

const SLICE_MS = 12;
const STEPS_PER_CLOCK_CHECK = 8192;

/**
 * Throws if the problem or the method is not valid, and then nothing has changed.
 * @param {Problem} problem
 * @param {{ step?: number, method?: string }} [options]
 */
export function load(problem, { step = 0, method = state.method } = {}) {
  const recording = new Recording(problem, method);
  const previous = state.loaded;
  previous?.recording.free();
  update({
    loaded: { problem, recording, overview: recording.overview() },
    method,
    t: 0,
    target: step,
    playing: false,
    speed: previous?.problem.cells.length === problem.cells.length ? state.speed : null,
    pointer: {},
    notice: null,
  });
  recordSlice(recording);
}

/** @param {Recording} recording */
function recordSlice(recording) {
  if (recording !== state.loaded.recording) return;
  const deadline = performance.now() + SLICE_MS;
  do recording.record(STEPS_PER_CLOCK_CHECK);
  while (!recording.complete && performance.now() < deadline);
  update({ t: Math.min(state.target, recording.steps) });
  if (!recording.complete) setTimeout(recordSlice, 0, recording);
}

/** Someone who is looking at the result goes on looking at the result. @param {number} height */
export function setHeight(height) {
  const { problem, recording } = state.loaded;
  load({ ...problem, height }, { step: state.target >= recording.steps ? Infinity : 0 });
}
