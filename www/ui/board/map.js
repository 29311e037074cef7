// The map: the grid from above, layer on layer.

/** @import { BoardView, Layer } from "./scene.js" */
import { drawAxes } from "./axes.js";
import { drawFocus, drawFrontier, drawHeapPrices, drawPointer, drawVerdict } from "./focus.js";
import { drawGround } from "./ground.js";
import { drawBorderCosts, drawLadders } from "./ladders.js";
import { drawProof } from "./proof.js";
import { drawCliffs, drawGridLines, drawHeights, drawNames, drawOutlines } from "./terrain.js";

/** @type {Layer[]} */
export const MAP_LAYERS = [
  drawGround,
  drawGridLines,
  drawCliffs,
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
  drawProof,
];

/** @type {BoardView} */
export const mapView = {
  draw(pen, frame, layers) {
    drawAxes(pen);
    pen.withinArea(() => {
      for (const layer of layers) layer(pen, frame);
    });
    return {};
  },
};
