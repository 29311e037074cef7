// Moves along the timeline: by hand, or at a speed that does not depend on the frame rate.

import { state, update, updateStep } from "./state.js";

/** Stops a second at 1×. */
const BASE_RATE = 1.5;
const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6];
const ALWAYS_OFFERED = 10;
/** The speed is first set so that a run takes at most this long, and offered until it takes less than that. */
const LONGEST_RUN_S = 180;
const SHORTEST_RUN_S = 1;
/** A hidden tab gets no frames, and should not leap ahead on its return. */
const LONGEST_FRAME_MS = 250;

/** The part of a stop that is due but not yet taken. */
let due = 0;
/** When the last frame was played, if it was. @type {number | null} */
let lastTick = null;

/** How long the run takes at 1×. */
const runSeconds = () => state.loaded.recording.stops(state.stride) / BASE_RATE;

export function currentSpeed() {
  const least = Math.max(1, runSeconds() / LONGEST_RUN_S);
  return state.speed ?? SPEEDS.find((speed) => speed >= least) ?? Math.max(...SPEEDS);
}

export function offeredSpeeds() {
  const most = Math.max(ALWAYS_OFFERED, currentSpeed(), runSeconds() / SHORTEST_RUN_S);
  return SPEEDS.filter((speed) => speed <= most);
}

const atEnd = () => !state.loaded.recorder.busy && state.t === state.loaded.recording.steps;

/** @param {number} target `Infinity` is the end, even of a run that is still being recorded. */
export function seek(target) {
  updateStep({ target, t: Math.min(target, state.loaded.recording.steps), playing: false });
}

/** @param {number} stops */
function stepBy(stops) {
  seek(state.loaded.recording.advance(state.t, state.stride, stops));
}

function toggle() {
  if (state.playing) return update({ playing: false });
  seek(atEnd() ? 0 : state.t);
  due = 1;
  update({ playing: true });
}

/** @type {import("./tabs.js").Player} */
export const player = { stepBy, toggle, first: () => seek(0), last: () => seek(Infinity) };

/** The playing time since the previous frame. Call it once in every frame. @param {number} now */
export function elapsedSeconds(now) {
  const elapsed = Math.min(now - (lastTick ?? now), LONGEST_FRAME_MS);
  lastTick = state.playing ? now : null;
  return elapsed / 1000;
}

/** @param {number} now */
export function tick(now) {
  const seconds = elapsedSeconds(now);
  if (!state.playing) return;
  due += seconds * BASE_RATE * currentSpeed();
  const t = state.loaded.recording.advance(state.t, state.stride, Math.floor(due));
  due %= 1;
  updateStep({ t, target: t });
  if (atEnd()) update({ playing: false });
}
