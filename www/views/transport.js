// The playback controls.

/** @import { Stride } from "#core" */
/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { currentSpeed, offeredSpeeds, seek, stepBy, togglePlay } from "../playback.js";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { number } from "../text/language.js";
import { icon, iconButton } from "./icons.js";
import { choice } from "./menu.js";
import { timeline } from "./timeline.js";

/** @type {Stride[]} */
const STRIDES = ["check", "move", "milestone", "phase"];

/** @param {Frame} frame */
export function transport(frame) {
  const text = controlText();
  const toggle = state.playing ? "pause" : "play";
  return html`<footer class="transport">
    <div class="buttons">
      ${iconButton("first", text.first, () => seek(0))}
      <button type="button" @click=${() => stepBy(-1)}>${icon("back")} ${text.back}</button>
      <button type="button" class="primary" @click=${togglePlay}>${icon(toggle)} ${text[toggle]}</button>
      <button type="button" @click=${() => stepBy(1)}>${text.next} ${icon("next")}</button>
      ${iconButton("last", text.last, () => seek(Infinity))}
    </div>
    ${timeline(frame)}
    <div class="pace">
      ${choice({
        label: text.stride,
        values: STRIDES,
        value: state.stride,
        name: (stride) => text.strides[stride],
        choose: (stride) => update({ stride, speed: null }),
      })}
      ${choice({
        label: text.speed,
        values: offeredSpeeds(),
        value: currentSpeed(),
        name: (speed) => `${number(speed)}×`,
        choose: (speed) => update({ speed }),
      })}
    </div>
  </footer>`;
}
