// Draws the cut that a ladder crosses, or the route round a border that was turned down.

import { clamp } from "es-toolkit";
/** @import { Grid } from "../../model/cells.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Layer } from "./scene.js" */
import { indexAt, spotsAt } from "../../model/cells.js";
import { drawFocus, drawVerdict, markCost } from "./focus.js";
import { drawNewLadder } from "./ladders.js";
import { cellsOnMap } from "./layout.js";
import { traceSide } from "./terrain.js";

const COSTS_FROM = 24;

/** A walk through cells, off their middles to leave the heights readable. @param {Pen} pen @param {Grid} grid @param {Iterable<number>} route */
export function drawRoute(pen, grid, route) {
  const path = pen.path();
  for (const [x, y] of spotsAt(grid, route).map((cell) => pen.middle(cell)))
    path.lineTo(x + pen.size * 0.22, y + pen.size * 0.24);
  pen.strokeRimmed(path, pen.theme.pointed, clamp(pen.size / 18, 2, 4.5));
}

/** Labels are written over the veil, so they fade by themselves. @param {Pen} pen @param {Grid} grid @param {Uint32Array} inside */
function fadeLabelsOutside({ labels, layout }, grid, inside) {
  const lit = new Uint8Array(grid.cells.length);
  for (const cell of inside) lit[cell] = 1;
  for (const label of labels) {
    if (!cellsOnMap(layout, label.places[0]).some((cell) => lit[indexAt(grid, cell)])) label.opacity = 0.4;
  }
}

/** @type {Layer} */
export function drawProof(pen, frame) {
  const { cut, inside, route } = frame.proof;
  const { theme } = pen;
  if (cut && inside) {
    pen.surface.motion.ground.veil(pen, frame, [inside], () => inside, 0.66);
    fadeLabelsOutside(pen, frame.problem, inside);
    const edge = pen.path();
    for (const { from, to } of cut.crossings) traceSide(edge, pen, from, to);
    pen.stroke(edge, theme.pointed, clamp(pen.size / 16, 2, 5));
    drawFocus(pen, frame);
    for (const span of pen.size < COSTS_FROM ? [] : cut.crossings.slice(1)) markCost(pen, span, "pointed");
    drawNewLadder(pen, frame);
  } else if (route) {
    drawRoute(pen, frame.problem, route);
    drawVerdict(pen, frame);
  }
}
