// Presenting: the board, the sentence and the panels, large enough for the back of a room.

/** @import { BoardView } from "../board/board.js" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { Board } from "../board/board.js";
import { MAP_LAYERS } from "../board/map.js";
import { clamp, Pen } from "../board/pen.js";
import { boardTools, VIEWS } from "../board/tools.js";
import { keepFocusedRowsInView } from "../panels/panel.js";
import { panels } from "../panels/panels.js";
import { player, tick } from "../playback.js";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { number } from "../text/language.js";
import { panelText } from "../text/panels.js";
import { presentText } from "../text/present.js";
import { iconButton } from "../views/icons.js";
import { heading, sentence } from "../views/narration.js";
import { transport } from "../views/transport.js";
import { recordingStatus } from "../views/work.js";
import { toggleKeysDialog } from "./controls.js";
import { answerShown, leaveFullScreen, stopPresenting, toggleAnswer } from "./mode.js";

/** More would push the row numbers off the canvas. @param {Frame} frame */
const mostEnlarged = ({ problem }) => (problem.rows > 10 ? 1.2 : 1.45);

const board = new Board({ testId: "board", onPoint: (cell) => update({ pointer: { cell } }) });

/** How much larger than on the Watch tab things are drawn. */
const scale = () => Math.max(1, Math.min(innerWidth / 940, innerHeight / 530));

class LargePen extends Pen {
  get labelPixels() {
    return clamp(this.size * 0.2, 9.5, 18);
  }
}

/** The same view, with its type and lines enlarged. @param {BoardView} view @returns {BoardView} */
const enlarged = (view) => ({
  ...view,
  draw({ context, layout, theme }, frame, scene) {
    const by = Math.min(scale(), mostEnlarged(frame));
    const { size, x, y, area } = layout;
    const shrunk = { left: area.left / by, top: area.top / by, right: area.right / by, bottom: area.bottom / by };
    context.scale(by, by);
    view.draw(
      new LargePen(context, { ...layout, size: size / by, x: x / by, y: y / by, area: shrunk }, theme),
      frame,
      scene,
    );
  },
});

/** @param {Frame} frame */
function narration(frame) {
  const { status, event, overview } = frame;
  const text = presentText();
  const shown = answerShown();
  // Once the last ladder stands, what was spent is the answer.
  const spentIsAnswer = status.ladders === overview.regions - 1 && (status.ladders > 0 || event.kind === "done");
  const figure = (/** @type {string} */ id, /** @type {number} */ value, /** @type {boolean} */ open) =>
    open ? html`<b data-testid=${id} data-value=${value}>${number(value)}</b>` : html`<b>?</b>`;
  return html`<section class="card narration">
    <div class="present-bar">
      <h2>${heading(frame)}</h2>
      ${iconButton("keys", text.keys, toggleKeysDialog)} ${iconButton("close", text.leave, stopPresenting)}
    </div>
    <p class="sentence" data-testid="narration" data-kind=${event.kind}>${event.kind === "done" && !shown ? text.question : sentence(frame)}</p>
    <div class="totals">
      <span>${panelText().spent} ${figure("total", status.spent, shown || !spentIsAnswer)}</span>
      <span>${controlText().minimumCost} ${figure("answer", overview.cost, shown)}</span>
      <button type="button" class="link" @click=${toggleAnswer}>${shown ? text.hideAnswer : text.showAnswer}</button>
    </div>
    ${recordingStatus(frame)}
  </section>`;
}

/** @type {import("../tabs.js").Tab} */
export const presentTab = {
  label: () => presentText().present,
  unlisted: true,
  ownGrid: true,
  view: (frame) => html`
    <main class="present" tabindex="-1" style="--scale:${scale()}">
      <h1 class="unseen">${presentText().presenting}</h1>
      ${board.view(frame, boardTools(board, frame))}
      <div class="side">${narration(frame)} ${panels(frame)}</div>
    </main>
    ${transport(frame)}
  `,
  draw(frame, now) {
    keepFocusedRowsInView();
    // The relief measures the canvas for itself.
    const view = state.view === "relief" ? VIEWS.relief : enlarged(VIEWS[state.view]);
    board.draw(frame, now, { view, layers: MAP_LAYERS, follow: state.follow || board.camera.zoomed });
  },
  tick,
  leave: leaveFullScreen,
  player: {
    ...player,
    // A clicker has no other button to ask with, so one press past the end gives the answer.
    stepBy(stops) {
      const asked = stops > 0 && state.loaded.recording.event(state.t).kind === "done" && !answerShown();
      if (asked) toggleAnswer();
      else player.stepBy(stops);
    },
  },
};
