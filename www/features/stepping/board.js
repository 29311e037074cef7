// The board of the page's run, in the view that the user has chosen.

import { html } from "lit-html";
/** @import { Spot } from "../../model/cells.js" */
/** @import { BoardScene } from "../../ui/board/scene.js" */
import { controlText } from "../../i18n/controls.js";
import { latest } from "../../model/latest.js";
import { saveSettings, settings, VIEW_NAMES } from "../../model/settings.js";
import { pageFrame, workspace } from "../../model/workspace.js";
import { Board } from "../../ui/board/board.js";
import { focusedCells } from "../../ui/board/focus.js";
import { graphView, morphingMapView } from "../../ui/board/graph.js";
import { makeReliefView } from "../../ui/board/relief.js";
import { resultLayer } from "../../ui/board/result.js";
import { boardTools } from "../../ui/board/tools.js";
import { icon } from "../../ui/widgets/icons.js";
import { runPlayer } from "./player.js";

const VIEWS = { map: morphingMapView, relief: makeReliefView(), graph: graphView };

/** A click on a ladder or a cell goes to the step that decided it. @param {Spot} cell @param {Spot} [neighbour] */
export function jumpTo(cell, neighbour) {
  const { recording, t } = workspace.replay;
  const [row, col] = [Math.min(cell.row, neighbour?.row ?? 0), Math.min(cell.col, neighbour?.col ?? 0)];
  const ladder = neighbour && recording.timeOfSide(row, col, cell.col === neighbour.col);
  const decided = ladder && ladder <= t ? ladder : recording.timeOfCell(cell.row, cell.col);
  if (decided) runPlayer.seek(decided);
}

/** @param {keyof typeof VIEWS} view */
function viewButton(view) {
  const name = controlText().views[view];
  return html`<button type="button" class="view" aria-label=${name} aria-pressed=${view === settings.view} @click=${() => saveSettings({ view })}>
    ${icon(view)}<span>${name}</span>
  </button>`;
}

export class RunBoard extends Board {
  /** Pans once for each step, so that the user may then look elsewhere. */
  #panFor = latest((/** @type {number | false} */ t) => t && this.camera.keepInView(focusedCells(pageFrame())[0]));

  constructor() {
    super("board");
  }

  follow(wanted = settings.follow) {
    this.#panFor(wanted && workspace.replay.t);
  }

  /** @param {BoardScene} scene @param {unknown} [more] Another tool. */
  runView(scene, more) {
    const [{ frame }, { draggedHeight }] = [scene, workspace];
    const view = VIEWS[settings.view];
    const refusal = view.refusal?.(frame);
    const shown = draggedHeight === null ? { view } : { layers: [resultLayer(frame.problem, draggedHeight)] };
    const tools = boardTools(this, { views: VIEW_NAMES.map(viewButton), turnable: view.turnable && !refusal, more });
    return this.view(
      { ...scene, ...shown, onPoint: (cell) => workspace.replay.point({ cell }) },
      html`${tools} ${refusal ? html`<p class="notice board-notice" role="status">${refusal}</p>` : null}`,
    );
  }
}
