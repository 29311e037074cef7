// The map: the grid from above, layer on layer.

/** @type {Layer[]} */
export const MAP_LAYERS = [
  drawGround,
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
