// Draws the cut that a ladder crosses, or the route round a border that was turned down.

/** @import { Layer } from "./board.js" */
import { shownProof } from "../proof.js";
import { drawFocus, drawVerdict } from "./focus.js";
import { drawNewLadder } from "./ladders.js";
import { clamp, line } from "./pen.js";

const COSTS_FROM = 24;

/** @type {Layer} */
export function drawProof(pen, frame, board) {
  const { cut, inside, route } = shownProof(frame);
  const { theme } = pen;
  if (cut && inside) {
    board.ground.veilAllBut(pen, frame, [inside], () => inside, 0.66);
    const edge = new Path2D();
    for (const { from, to } of cut.crossings) {
      const [x, y] = pen.middle(from, to);
      const [dx, dy] = from.row === to.row ? [0, pen.size / 2] : [pen.size / 2, 0];
      line(edge, [x - dx, y - dy], [x + dx, y + dy]);
    }
    pen.stroke(edge, theme.pointed, clamp(pen.size / 16, 2, 5));
    drawFocus(pen, frame);
    const look = { pixels: pen.labelPixels, fill: theme.pointed, ink: theme.paper, rim: theme.paper };
    for (const { from, to, cost } of pen.size < COSTS_FROM ? [] : cut.crossings.slice(1)) {
      pen.pill(String(cost), pen.middle(from, to), look);
    }
    drawNewLadder(pen, frame);
  } else if (route) {
    const path = new Path2D();
    // Off the middle of the cells, to leave their heights readable.
    for (const cell of route)
      path.lineTo(pen.x((cell % frame.problem.cols) + 0.72), pen.y(Math.floor(cell / frame.problem.cols) + 0.74));
    pen.strokeRimmed(path, theme.pointed, clamp(pen.size / 18, 2, 4.5));
    drawVerdict(pen, frame);
  }
}
