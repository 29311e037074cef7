// The timeline: phases, ladder marks and the thumb.
//
// Drawn to scale, the phase with the ladders would often be a sliver. So each phase gets a share of the track that
// grows only with the root of its length. A hidden range input holds `t` for the keyboard and for screen readers.

import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
/** @import { Recording } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
import { controlText } from "../../i18n/controls.js";

const MAX_LADDER_MARKS = 120;
/** The part of the track that is shared out equally. */
const EQUAL_PART = 0.5;

/** @param {number} value @param {number[]} from Rising. @param {number[]} to */
function interpolate(value, from, to) {
  const i = from.findIndex((knot) => knot >= value);
  if (i <= 0) return to[i === 0 ? 0 : to.length - 1];
  return to[i - 1] + ((to[i] - to[i - 1]) * (value - from[i - 1])) / (from[i] - from[i - 1]);
}

/** The times at which phases meet, and their places from 0 to 1. @param {Recording} recording */
function scaleOf(recording) {
  const phases = recording.phases();
  const times = [0, ...phases.slice(1).map(({ start }) => start), recording.steps];
  const weights = times.slice(1).map((end, i) => Math.sqrt(end - times[i]));
  const total = weights.reduce((sum, weight) => sum + weight);
  const places = [0];
  for (const weight of weights) {
    places.push(places[places.length - 1] + EQUAL_PART / weights.length + ((1 - EQUAL_PART) * weight) / total);
  }
  return { phases, times, places };
}

/** @param {Frame} frame @param {(t: number) => void} seek @param {boolean} busy @param {number[]} stops */
export function timeline({ recording, t, status }, seek, busy, stops) {
  const { steps } = recording;
  const text = controlText();
  const { phases, times, places } = scaleOf(recording);
  const percent = (/** @type {number} */ time) => `${100 * interpolate(time, times, places)}%`;
  const names = () =>
    phases.map(
      ({ phase }, i) =>
        html`<div style="width:${100 * (places[i + 1] - places[i])}%" ?data-current=${phase === status.phase}>${i + 1} <span>${text.phases[phase]}</span></div>`,
    );
  const marks = () => html`<svg aria-hidden="true">
    ${times.slice(1, -1).map((time) => svg`<rect class="phase-gap" x=${percent(time)} width="3" height="6" />`)}
    ${Array.from(recording.ladderTimes(MAX_LADDER_MARKS), (time) => svg`<rect class="ladder-mark" x=${percent(time)} y="13" width="3" height="7" />`)}
  ${stops.map((time) => svg`<circle class="stop-mark" cx=${percent(time)} cy="3" r="5" />`)}
  </svg>`;

  /** @param {PointerEvent & { target: HTMLInputElement }} event */
  const drag = ({ type, target, pointerId, clientX, offsetY, button }) => {
    const pressed = type === "pointerdown" && button === 0;
    if (!pressed && !target.hasPointerCapture(pointerId)) return;
    const { left, width } = target.getBoundingClientRect();
    const time = Math.round(interpolate((clientX - left) / width, places, times));
    // A press on a phase's name goes to its start.
    if (pressed && offsetY < (target.previousElementSibling?.clientHeight ?? 0))
      return seek((phases.findLast(({ start }) => start <= time) ?? phases[0]).start);
    target.setPointerCapture(pointerId);
    seek(time);
  };
  const ignore = { handleEvent: (/** @type {Event} */ event) => event.preventDefault(), passive: false };
  const set = (/** @type {{ target: HTMLInputElement }} */ { target }) => seek(target.valueAsNumber);
  return html`<div class="timeline">
    <div class="phase-names" aria-hidden="true">${guard([recording, steps, status.phase, text], names)}</div>
    <input type="range" data-testid="timeline" aria-label=${text.timeline} aria-valuetext=${text.position(t, steps)} title=${text.position(t, steps)}
      aria-busy=${busy} min="0" max=${steps} .value=${live(String(t))}
      @input=${set} @pointerdown=${drag} @pointermove=${drag} @mousedown=${ignore} @touchstart=${ignore} />
    <div class="track"><i class="done" style="width:${percent(t)}"></i>${guard([recording, steps, stops], marks)}<i class="thumb" style="left:${percent(t)}"></i></div>
  </div>`;
}
