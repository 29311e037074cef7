/** @import { Player } from "../../model/playback.js" */

import { html } from "lit-html";
import { controlText } from "../../i18n/controls.js";
import { isPlaying } from "../../model/playback.js";
import { button, iconButton } from "../widgets/buttons.js";
import { icon } from "../widgets/icons.js";

/** @param {Player} player */
export function playerButtons(player) {
  const text = controlText();
  const action = isPlaying() ? "pause" : "play";
  return html`<div class="buttons">
    ${iconButton("first", text.first, () => player.seek(0))}
    ${button(html`${icon("back")} ${text.back}`, () => player.stepBy(-1))}
    ${button(html`${icon(action)} ${text[action]}`, () => player.toggle(), "primary")}
    ${button(html`${text.next} ${icon("next")}`, () => player.stepBy(1))}
    ${iconButton("last", text.last, () => player.seek(Infinity))}
  </div>`;
}
