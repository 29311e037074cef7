// One step as a picture: the board in the page's view and theme, and the caption beside it.

/** @import { View } from "#core" */
/** @import { Frame } from "../views/frame.js" */
import { zoomTransform } from "d3-zoom";
import { html, render } from "lit-html";
import { Board } from "../board/board.js";
import { Ground } from "../board/ground.js";
import { MAP_LAYERS, mapView } from "../board/map.js";
import { THEMES } from "../board/palette.js";
import { Pen } from "../board/pen.js";
import { drawProof } from "../board/proof.js";
import { VIEWS } from "../board/tools.js";
import { state } from "../state.js";
import { board as watched } from "../views/watch.js";
import { caption, paintText, runName } from "./caption.js";
import { blankPaper, fitCells } from "./paper.js";

export const [WIDTH, HEIGHT] = [864, 486];

const stage = document.createElement("div");
stage.className = "export-stage";
stage.style.cssText = `width:${WIDTH}px;height:${HEIGHT}px`;
/** @type {Board | undefined} */
let board;

/** @param {Frame} frame @param {View} cells @param {number} density */
export function drawPicture(frame, cells, density) {
  const theme = THEMES[state.theme];
  const context = blankPaper(WIDTH, HEIGHT, density, theme.paper);
  board ??= new Board({ testId: "export-board" });
  // A ground with no past has nothing to fade from.
  board.ground = new Ground();
  render(html`${board.canvas}<div>${caption(frame)}<p class="aside">${runName(frame)}</p></div>`, stage);
  document.body.append(stage);
  try {
    // The relief has one viewpoint, which takes its zoom from the canvas that it is drawn for.
    board.camera.fit(frame.problem);
    board.camera.zoomBy(zoomTransform(watched.canvas).k / zoomTransform(board.canvas).k);
    // Only on the Watch tab has the graph unfolded from the map.
    const view = state.tab === "watch" && !VIEWS[state.view].refusal?.(frame) ? VIEWS[state.view] : mapView;
    const scene = { board, layers: [...MAP_LAYERS, drawProof], now: performance.now() };
    view.draw(new Pen(context, fitCells(cells, HEIGHT), theme), frame, scene);
    paintText(context, stage);
  } finally {
    stage.remove();
  }
  return context;
}
