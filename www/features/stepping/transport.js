/** @import { Player } from "../../model/playback.js" */
/** @import { Frame } from "../../model/replay.js" */

import { html } from "lit-html";
import { controlText } from "../../i18n/controls.js";
import { number } from "../../i18n/language.js";
import { STRIDES, settings } from "../../model/settings.js";
import { setSpeed, setStride, workspace } from "../../model/workspace.js";
import { playerButtons } from "../../ui/player/buttons.js";
import { spokenStep } from "../../ui/player/narration.js";
import { timeline } from "../../ui/player/timeline.js";
import { choice } from "../../ui/widgets/fields.js";
import { currentSpeed, offeredSpeeds, runPlayer } from "./player.js";

/** The playback controls of the page's run. @param {Frame} frame @param {Player} [player] */
export function transport(frame, player = runPlayer) {
  const text = controlText();
  return html`<footer class="transport">
    ${playerButtons(player)}
    ${timeline(frame, (t) => player.seek(t), frame.replay.busy || workspace.loading !== null)}
    ${spokenStep(frame, "narration")}
    <div class="pace">
      ${choice(text.stride, STRIDES, settings.stride, (stride) => text.strides[stride], setStride)}
      ${choice(text.speed, offeredSpeeds(), currentSpeed(), (speed) => `${number(speed)}×`, setSpeed)}
    </div>
  </footer>`;
}
