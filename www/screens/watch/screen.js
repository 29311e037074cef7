// The Watch tab: one method, step by step.

/** @import { Spot } from "../state.js" */
/** @import { Frame } from "./frame.js" */
import { html, noChange } from "lit-html";
import { Board } from "../board/board.js";
import { MAP_LAYERS } from "../board/map.js";
import { drawProof } from "../board/proof.js";
import { resultView } from "../board/result.js";
import { boardTools, VIEWS } from "../board/tools.js";
import { makeWalkable } from "../board/walk.js";
import { codePanel, keepLineInView } from "../code/panel.js";
import { keepFocusedRowsInView } from "../panels/panel.js";
import { panels } from "../panels/panels.js";
import { currentSpeed, player, seek, tick } from "../playback.js";
import { nothingChanged, onlyStepChanged, state, updateStep } from "../state.js";
import { controlText } from "../text/controls.js";
import { goToMenu } from "./go-to.js";
import { narration } from "./narration.js";
import { transport } from "./transport.js";

/** A click on a ladder or a cell goes to the step that decided it. @param {Spot} cell @param {Spot} [neighbour] */
function jumpTo(cell, neighbour) {
  const { recording } = state.loaded;
  const [row, col] = [Math.min(cell.row, neighbour?.row ?? 0), Math.min(cell.col, neighbour?.col ?? 0)];
  const ladder = neighbour && recording.timeOfSide(row, col, cell.col === neighbour.col);
  const t = ladder && ladder <= state.t ? ladder : recording.timeOfCell(cell.row, cell.col);
  if (t) seek(t);
}

export const board = new Board({
  testId: "board",
  onPoint: (cell) => updateStep({ pointer: { cell } }),
  onPick: jumpTo,
});
makeWalkable(board, jumpTo);

/** From this speed on no one can read every sentence, so the words change less often than the board. */
const UNREADABLE_SPEED = 30;
const WORDS_EVERY_MS = 200;
let wordsChangedAt = 0;
let wordsRest = false;

/** @type {import("../tabs.js").Tab} */
export const watchTab = {
  label: () => controlText().tabs.watch,
  view: (frame) =>
    nothingChanged()
      ? noChange
      : html`
    <main class="watch">
      ${board.view(frame, onlyStepChanged() ? noChange : boardTools(board, frame, goToMenu(board, frame)))}
      <div class="side">${wordsRest ? noChange : [narration(frame), panels(frame), codePanel(frame)]}</div>
    </main>
    ${transport(frame)}
  `,
  draw(frame, now) {
    if (!wordsRest) {
      keepFocusedRowsInView();
      keepLineInView();
    }
    if (state.draggedHeight !== null)
      return board.draw(frame, now, { view: resultView(frame.problem, state.draggedHeight), layers: [] });
    board.draw(frame, now, { view: VIEWS[state.view], layers: [...MAP_LAYERS, drawProof], follow: state.follow });
  },
  tick(now) {
    tick(now);
    wordsRest = state.playing && currentSpeed() >= UNREADABLE_SPEED && now - wordsChangedAt < WORDS_EVERY_MS;
    if (!wordsRest) wordsChangedAt = now;
  },
  player,
};
