// Moves along the timeline: by hand, or at a speed that does not depend on the frame rate.

import { state, update } from "./state.js";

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
let lastTick = 0;

/** @param {number} speed */
const runSeconds = (speed) => state.loaded.recording.stops(state.stride) / (BASE_RATE * speed);

export const currentSpeed = () =>
  state.speed ?? SPEEDS.find((speed) => speed >= 1 && runSeconds(speed) <= LONGEST_RUN_S) ?? Math.max(...SPEEDS);

export const offeredSpeeds = () =>
  SPEEDS.filter((speed) => speed <= Math.max(ALWAYS_OFFERED, currentSpeed()) || runSeconds(speed) >= SHORTEST_RUN_S);

export const atEnd = () => state.loaded.recording.complete && state.t === state.loaded.recording.steps;

/** @param {number} target `Infinity` is the end, even of a run that is still being recorded. */
export function seek(target) {
  update({ target, t: Math.min(target, state.loaded.recording.steps), playing: false });
}

/** @param {number} stops */
export function stepBy(stops) {
  seek(state.loaded.recording.advance(state.t, state.stride, stops));
}

export function togglePlay() {
  if (state.playing) return update({ playing: false });
  seek(atEnd() ? 0 : state.t);
  [due, lastTick] = [1, performance.now()];
  update({ playing: true });
}

/** Called at the start of each animation frame. @param {number} now */
export function tick(now) {
  if (!state.playing) return;
  due += (Math.min(Math.max(now - lastTick, 0), LONGEST_FRAME_MS) / 1000) * BASE_RATE * currentSpeed();
  lastTick = now;
  const t = state.loaded.recording.advance(state.t, state.stride, Math.floor(due));
  due %= 1;
  update({ t, target: t });
  if (atEnd()) update({ playing: false });
}
