// The board of the page's run, in the view that the user has chosen.

/** @import { Spot } from "../../model/cells.js" */
/** @import { BoardScene } from "../../ui/board/scene.js" */
import { latest } from "../../model/latest.js";
import { settings } from "../../model/settings.js";
import { pageFrame, workspace } from "../../model/workspace.js";
import { Board } from "../../ui/board/board.js";
import { focusedCells } from "../../ui/board/focus.js";
import { graphView, morphingMapView } from "../../ui/board/graph.js";
import { mapView } from "../../ui/board/map.js";
import { makeReliefView } from "../../ui/board/relief.js";
import { resultLayer } from "../../ui/board/result.js";
import { runPlayer } from "./player.js";

export const VIEWS = { map: morphingMapView, relief: makeReliefView(), graph: graphView };

/** A click on a ladder or a cell goes to the step that decided it. @param {Spot} cell @param {Spot} [neighbour] */
export function jumpTo(cell, neighbour) {
  const { recording, t } = workspace.replay;
  const [row, col] = [Math.min(cell.row, neighbour?.row ?? 0), Math.min(cell.col, neighbour?.col ?? 0)];
  const ladder = neighbour && recording.timeOfSide(row, col, cell.col === neighbour.col);
  const decided = ladder && ladder <= t ? ladder : recording.timeOfCell(cell.row, cell.col);
  if (decided) runPlayer.seek(decided);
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

  /** @param {BoardScene} scene */
  runView(scene) {
    const { draggedHeight } = workspace;
    const shown =
      draggedHeight === null ? {} : { view: mapView, layers: [resultLayer(scene.frame.problem, draggedHeight)] };
    return this.view({
      view: VIEWS[settings.view],
      ...scene,
      ...shown,
      onPoint: (cell) => workspace.replay.point({ cell }),
    });
  }
}
