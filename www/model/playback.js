// Moving along a track: by hand, or at a speed that does not depend on the frame rate.

import { clamp } from "es-toolkit";
import { store } from "./store.js";

/** A hidden tab gets no frames, and should not leap ahead on its return. */
const LONGEST_FRAME_MS = 250;

/**
 * @typedef {object} Schedule A position, in a run whose steps each have a time of their own.
 * @property {number} t
 * @property {Pick<import("#core").Recording, "secondsAt" | "stepAt">} recording
 */

/**
 * @typedef {object} Track
 * @property {(position: number) => void} moveTo It takes 0 for its start, and `Infinity` for its end.
 * @property {(stops: number) => number} after The position so many stops from here.
 * @property {(units: number) => number} [afterPlaying] For a track that plays in finer units than its stops.
 * @property {() => Schedule | undefined} [schedule] With one, it plays in the schedule's seconds.
 * @property {() => number} rate Stops, or those units, a second.
 * @property {() => boolean} atEnd
 */

/** One player plays at a time. `due` is what has been played since the present position, in the track's units. */
const [playback, setPlayback] = store({ player: /** @type {Player | null} */ (null), due: 0, tickedAt: Infinity });

export const isPlaying = () => playback.player !== null;
export const pause = () => setPlayback({ player: null });

/** Call it once in every frame. @param {number} now */
export function tickPlayback(now) {
  const { player, tickedAt } = playback;
  if (!player) return;
  setPlayback({ tickedAt: now });
  player.tick(clamp(now - tickedAt, 0, LONGEST_FRAME_MS) / 1000);
}

/** The clock starts from the step, since a schedule changes while its run is being recorded. @param {Schedule} schedule @param {number} seconds */
function alongSchedule({ t, recording }, seconds) {
  const clock = recording.secondsAt(t) + seconds;
  const position = Math.max(t, recording.stepAt(clock));
  return { position, left: clock - recording.secondsAt(position) };
}

export class Player {
  /** @param {Track} track */
  constructor(track) {
    this.track = track;
  }

  /** @param {number} position */
  seek(position) {
    pause();
    this.track.moveTo(position);
  }

  /** @param {number} stops */
  stepBy(stops) {
    this.seek(this.track.after(stops));
  }

  /** @param {number} [due] What to play at once. */
  play(due = 0) {
    setPlayback({ player: this, due, tickedAt: Infinity });
  }

  toggle() {
    if (isPlaying()) return pause();
    if (this.track.atEnd()) this.seek(0);
    this.play(this.#toNextPosition());
  }

  /** Play answers at once, and does not first wait out the step that is already on the screen. */
  #toNextPosition() {
    const { t, recording } = this.track.schedule?.() ?? {};
    return recording && t !== undefined ? recording.secondsAt(t + 1) - recording.secondsAt(t) : 1;
  }

  /** @param {number} seconds */
  tick(seconds) {
    const { track } = this;
    const due = playback.due + seconds * track.rate();
    const schedule = track.schedule?.();
    const { position, left } = schedule
      ? alongSchedule(schedule, due)
      : { position: (track.afterPlaying ?? track.after)(Math.floor(due)), left: due % 1 };
    setPlayback({ due: left });
    track.moveTo(position);
    if (track.atEnd()) pause();
  }
}
