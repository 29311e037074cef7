// The buttons that move a player.

import { html } from "lit-html";
/** @import { Player } from "../../model/playback.js" */
import { controlText } from "../../i18n/controls.js";
import { isPlaying } from "../../model/playback.js";
import { button, iconButton } from "../widgets/buttons.js";
import { icon } from "../widgets/icons.js";

/** @param {Player} player @param {unknown} [before] @param {unknown} [after] */
export function stepButtons(player, before, after) {
  const text = controlText();
  const action = isPlaying() ? "pause" : "play";
  return html`<div class="buttons">
    ${before} ${button(html`${icon("back")} ${text.back}`, () => player.stepBy(-1))}
    ${button(html`${icon(action)} ${text[action]}`, () => player.toggle(), "primary")}
    ${button(html`${text.next} ${icon("next")}`, () => player.stepBy(1))} ${after}
  </div>`;
}

/** With one for each end. @param {Player} player */
export const playerButtons = (player) =>
  stepButtons(
    player,
    iconButton("first", controlText().first, () => player.seek(0)),
    iconButton("last", controlText().last, () => player.seek(Infinity)),
  );
