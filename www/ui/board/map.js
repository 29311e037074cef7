// The map: the grid from above, layer on layer.

/** @import { BoardView, Layer } from "./board.js" */
import { redraw, state } from "../state.js";
import { drawAxes } from "./axes.js";
import { drawFocus, drawFrontier, drawHeapPrices, drawPointer, drawVerdict } from "./focus.js";
import { drawBorderCosts, drawLadders } from "./ladders.js";
import { drawGridLines, drawHeights, drawNames, drawOutlines } from "./terrain.js";

/** @type {Layer[]} */
export const MAP_LAYERS = [
  drawGridLines,
  drawOutlines,
  drawFrontier,
  drawFocus,
  drawHeights,
  drawNames,
  drawBorderCosts,
  drawHeapPrices,
  drawLadders,
  drawVerdict,
  drawPointer,
];

/** @type {BoardView} */
export const mapView = {
  draw(pen, frame, { board, layers, now }) {
    drawAxes(pen);
    pen.withinArea(() => {
      if (board.ground.draw(pen, frame, state.theme, now)) redraw();
      for (const layer of layers) layer(pen, frame, board);
    });
  },
  cellsAt: (board, event) => board.camera.cellsAt(event),
};
