// The problem on the page, and the run on it.

/** @import { Options, Problem } from "#core" */
import { Recording, overview as survey } from "#core";
import { Recorder } from "./recorder.js";
import { state, update } from "./state.js";

const ONE_CELL = { rows: 1, cols: 1, cells: [0], height: 0 };

/** @type {WeakMap<Problem, import("#core").Overview>} */
const overviews = new WeakMap();

/** @param {Problem} problem @param {import("#core").Overview} known */
export const keepOverview = (problem, known) => void overviews.set(problem, known);

/** Solves each problem once. @param {Problem} problem */
function overviewOf(problem) {
  const known = overviews.get(problem) ?? survey(problem);
  overviews.set(problem, known);
  return known;
}

const catchUp = () => update({ t: Math.min(state.target, state.loaded.recording.steps) });

/**
 * Throws if the problem or the method is not valid, and then nothing has changed.
 * @param {Problem} problem
 * @param {{ step?: number, method?: string, options?: Options }} [choices]
 */
export function load(problem, { step = 0, method = state.method, options = state.options } = {}) {
  // Both are checked first, so that the old run can be freed before the new one starts and leave it no gaps to fill.
  const overview = overviewOf(problem);
  new Recording(ONE_CELL, method, options).free();
  const previous = state.loaded;
  previous?.recorder.free();
  const recorder = new Recorder(problem, method, options, catchUp);
  update({
    loaded: { problem, overview, recorder, recording: recorder.recording },
    method,
    options,
    t: 0,
    target: step,
    playing: false,
    speed: previous?.problem.cells.length === problem.cells.length && method === state.method ? state.speed : null,
    pointer: {},
    notice: null,
  });
  recorder.resume();
}

/** Someone who is looking at the result goes on looking at the result. */
export const stepToKeep = () => (state.target >= state.loaded.recording.steps ? Infinity : 0);

/** @param {number} height */
export const setHeight = (height) => load({ ...state.loaded.problem, height }, { step: stepToKeep() });

/** @param {string} method */
export const setMethod = (method) => load(state.loaded.problem, { method, step: stepToKeep() });

/** @type {{ problem?: Problem, method?: string, hops?: number }} */
let usual = {};

/** The links that this run followed before a speed-up was switched off, if it was seen. */
export const hopsWithBothOn = () =>
  usual.problem === state.loaded.problem && usual.method === state.method ? usual.hops : undefined;

/** Stays at the same border, whose step number changes with the options. @param {Partial<Options>} changes */
export function setOptions(changes) {
  const { problem, recording } = state.loaded;
  if (state.options.pathCompression && state.options.unionBySize && recording.complete) {
    usual = { problem, method: state.method, hops: recording.status(recording.steps).work.hops };
  }
  const [{ considered }, atEnd] = [recording.status(state.t), stepToKeep() === Infinity];
  load(problem, { options: { ...state.options, ...changes }, step: atEnd ? Infinity : state.t });
  if (atEnd || considered === 0 || !state.loaded.recording.complete) return;
  update({ target: state.loaded.recording.timeOfBorder(considered) });
  catchUp();
}
