// The Watch tab: one method, step by step.

import { isEqual } from "es-toolkit";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
/** @import { Frame } from "../../model/replay.js" */
/** @import { PageScreen } from "../../ui/screen.js" */
import { jumpTo, RunBoard } from "../../features/stepping/board.js";
import { narration } from "../../features/stepping/narration.js";
import { currentSpeed, runPlayer } from "../../features/stepping/player.js";
import { transport } from "../../features/stepping/transport.js";
import { controlText } from "../../i18n/controls.js";
import { methodText } from "../../i18n/methods.js";
import { panelText } from "../../i18n/panels.js";
import { isPlaying } from "../../model/playback.js";
import { ALL_SPEED_UPS } from "../../model/replay.js";
import { pageFrame, setMethod, setOptions, workspace } from "../../model/workspace.js";
import { makeWalkable } from "../../ui/board/walk.js";
import { codePanel } from "../../ui/code/panel.js";
import { panels } from "../../ui/panels/panels.js";
import { runCaption } from "../../ui/player/caption.js";
import { keysOf } from "../../ui/widgets/buttons.js";
import { checkbox, methodChoice } from "../../ui/widgets/fields.js";
import { goToMenu } from "./go-to.js";

/** From this speed on no one can read every sentence, so the words change less often than the board. */
const UNREADABLE_SPEED = 30;
const WORDS_EVERY_MS = 200;

const board = new RunBoard();
makeWalkable(board);

/** @param {Frame} frame */
function speedUps({ replay: { options, outcome, recording } }) {
  const [text, { usualHops }] = [panelText(), workspace];
  const compared = usualHops !== undefined && recording.complete && !isEqual(options, ALL_SPEED_UPS);
  return html`<div class="speed-ups">${keysOf(options).map((name) => checkbox(text[name], Boolean(options[name]), (on) => setOptions({ [name]: on })))}</div>
    ${compared ? html`<p class="hint">${text.hopsAgainst(outcome.work.hops, usualHops)}</p>` : null}`;
}

/** @type {PageScreen} */
export const watchScreen = {
  label: () => controlText().tabs.watch,
  toolbar: () =>
    html`<div class="method">${methodChoice(methodText().method, workspace.replay.method.id, setMethod)}</div>`,
  view() {
    const frame = pageFrame();
    const racing = isPlaying() && currentSpeed() >= UNREADABLE_SPEED;
    const words = () => [narration(frame), panels(frame, speedUps(frame)), codePanel(frame)];
    return html`<main class="watch">
        ${board.runView({ frame, onPick: jumpTo }, goToMenu(board, frame))}
        <div class="side">${guard([racing ? Math.floor(performance.now() / WORDS_EVERY_MS) : frame], words)}</div>
      </main>
      ${transport(frame)}`;
  },
  beforeRender: () => board.follow(),
  player: () => runPlayer,
  boards: () => [board],
  caption: () => runCaption(pageFrame()),
  showsRun: true,
};
