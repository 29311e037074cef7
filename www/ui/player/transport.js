// The playback controls.

/** @import { Stride } from "#core" */
/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { currentSpeed, offeredSpeeds, player } from "../playback.js";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { number } from "../text/language.js";
import { icon, iconButton } from "./icons.js";
import { choice } from "./menu.js";
import { spokenStep } from "./narration.js";
import { timeline } from "./timeline.js";

/** @type {Stride[]} */
const STRIDES = ["check", "move", "milestone", "phase"];

/** @param {import("../tabs.js").Player} player */
export function playerButtons({ first, stepBy, toggle, last }) {
  const text = controlText();
  const action = state.playing ? "pause" : "play";
  return html`<div class="buttons">
    ${iconButton("first", text.first, first)}
    <button type="button" @click=${() => stepBy(-1)}>${icon("back")} ${text.back}</button>
    <button type="button" class="primary" @click=${toggle}>${icon(action)} ${text[action]}</button>
    <button type="button" @click=${() => stepBy(1)}>${text.next} ${icon("next")}</button>
    ${iconButton("last", text.last, last)}
  </div>`;
}

function pace() {
  const text = controlText();
  return html`<div class="pace">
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
  </div>`;
}

/** @param {Frame} frame */
export function transport(frame) {
  const { recording } = frame;
  return html`<footer class="transport">
    ${guard([state.playing, state.language], () => playerButtons(player))}
    ${timeline(frame)} ${spokenStep(frame, "narration")}
    ${guard([recording, recording.steps, state.stride, state.speed, state.language], pace)}
  </footer>`;
}
