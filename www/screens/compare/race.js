// Two runs of one problem, on one clock of work done.

/** @import { Problem } from "#core" */
/** @import { Loaded } from "../state.js" */
import { elapsedSeconds } from "../playback.js";
import { Recorder } from "../recorder.js";
import { ALL_SPEED_UPS, state, update } from "../state.js";
import { frameOf } from "../views/frame.js";

/** Playing shows the quicker run in this long, and then what is left of the slower one in as long again. */
const LAP_SECONDS = 15;

/** @type {{ problem: Problem, methods: string[], runs: Loaded[] } | null} */
let race = null;

export function stopRace() {
  for (const { recorder } of race?.runs ?? []) recorder.free();
  race = null;
}

/** The two runs, started afresh if the problem or the methods have changed. */
export function runs() {
  const { problem, overview } = state.loaded;
  const { methods } = state.compare;
  if (race?.problem !== problem || race.methods !== methods) {
    stopRace();
    const recorders = methods.map((method) => new Recorder(problem, method, ALL_SPEED_UPS));
    race = {
      problem,
      methods,
      runs: recorders.map((recorder) => ({ problem, overview, recorder, recording: recorder.recording })),
    };
    for (const recorder of recorders) recorder.resume();
    setClock(0);
  }
  return race.runs;
}

/** The work that each run has recorded. */
export const totals = () => runs().map(({ recording }) => recording.status(recording.steps).clock);

export const clock = () => Math.min(state.compare.clock, Math.max(...totals()));

export const frames = () => runs().map((run) => frameOf(run, run.recording.timeOfWork(clock())));

/** @param {number} work @param {boolean} [playing] */
export const setClock = (work, playing = false) => update({ compare: { ...state.compare, clock: work }, playing });

/** @type {import("../tabs.js").Player} */
export const player = {
  /** To the nearest ladder or region of either run. */
  stepBy(stops) {
    const now = clock();
    const marks = runs().map(({ recording }) => {
      const t = stops > 0 ? recording.timeOfWork(now) : recording.timeOfWork(Math.max(0, now - 1)) + 1;
      return recording.status(recording.advance(t, "milestone", stops)).clock;
    });
    setClock(
      stops > 0 ? Math.min(...marks.filter((mark) => mark > now)) : Math.max(0, ...marks.filter((mark) => mark < now)),
    );
  },
  first: () => setClock(0),
  last: () => setClock(Infinity),
  toggle: () => setClock(clock() === Math.max(...totals()) && !state.playing ? 0 : clock(), !state.playing),
};

/** @param {number} now */
export function tick(now) {
  const seconds = elapsedSeconds(now);
  if (!state.playing) return;
  const [quick, slow] = totals().sort((a, b) => a - b);
  const lap = clock() < quick ? quick : Math.max(quick, slow - quick);
  const next = clock() + (seconds * lap) / LAP_SECONDS;
  setClock(next, next < slow);
}
