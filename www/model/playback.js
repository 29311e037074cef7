// Moving along a track: by hand, or at a speed that does not depend on the frame rate.

import { clamp } from "es-toolkit";
import { store } from "./store.js";

/** A hidden tab gets no frames, and should not leap ahead on its return. */
const LONGEST_FRAME_MS = 250;

/**
 * @typedef {object} Track
 * @property {(position: number) => void} moveTo It takes 0 for its start, and `Infinity` for its end.
 * @property {(stops: number) => number} after The position so many stops from here.
 * @property {(units: number) => number} [afterPlaying] For a track that plays in finer units than its stops.
 * @property {() => number} rate Stops, or those units, a second.
 * @property {() => boolean} atEnd
 */

/** One player plays at a time. `due` is the part of a stop that is not yet taken. */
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

  /** @param {number} [due] The stops to take at once. */
  play(due = 0) {
    setPlayback({ player: this, due, tickedAt: Infinity });
  }

  toggle() {
    if (isPlaying()) return pause();
    if (this.track.atEnd()) this.seek(0);
    this.play(1);
  }

  /** @param {number} seconds */
  tick(seconds) {
    const { track } = this;
    const due = playback.due + seconds * track.rate();
    setPlayback({ due: due % 1 });
    track.moveTo((track.afterPlaying ?? track.after)(Math.floor(due)));
    if (track.atEnd()) pause();
  }
}
