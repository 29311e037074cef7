// The Watch tab: one method, step by step.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
/** @import { PageScreen } from "../../ui/screen.js" */
import { jumpTo, RunBoard } from "../../features/stepping/board.js";
import { methodSwitch, narration, speedUps } from "../../features/stepping/narration.js";
import { currentSpeed, runPlayer } from "../../features/stepping/player.js";
import { transport } from "../../features/stepping/transport.js";
import { viewMenu } from "../../features/stepping/view-menu.js";
import { controlText } from "../../i18n/controls.js";
import { isPlaying } from "../../model/playback.js";
import { pageFrame, toggleStop, workspace } from "../../model/workspace.js";
import { makeWalkable } from "../../ui/board/walk.js";
import { codePanel } from "../../ui/code/panel.js";
import { panels } from "../../ui/panels/panels.js";
import { runCaption } from "../../ui/player/caption.js";
import { goToForms } from "./go-to.js";

/** From this speed on no one can read every sentence, so the words change less often than the board. */
const UNREADABLE_SPEED = 30;
const WORDS_EVERY_MS = 200;

const board = new RunBoard();
makeWalkable(board);

/** @type {PageScreen} */
export const watchScreen = {
  label: () => controlText().tabs.watch,
  toolbar: () => viewMenu(board, () => goToForms(board, pageFrame())),
  view() {
    const frame = pageFrame();
    const racing = isPlaying() && currentSpeed() >= UNREADABLE_SPEED;
    const details = () => html`<div class="details">${panels(frame, speedUps(frame))} ${codePanel(frame)}</div>`;
    const words = () => [narration(frame, methodSwitch()), workspace.draggedHeight === null ? details() : null];
    return html`<main class="watch">
        ${board.runView({ frame, onPick: jumpTo })}
        <div class="side">${guard([racing ? Math.floor(performance.now() / WORDS_EVERY_MS) : frame], words)}</div>
      </main>
      ${transport(frame)}`;
  },
  beforeRender: () => board.follow(),
  player: () => runPlayer,
  keys: () => ({ m: toggleStop }),
  boards: () => [board],
  caption: () => runCaption(pageFrame()),
  showsRun: true,
};
