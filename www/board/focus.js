// What the latest step is about, and what the user points at.

/** @import { Event } from "#core" */
/** @import { Spot } from "../state.js" */
/** @import { Frame } from "../views/frame.js" */
/** @import { Pen } from "./pen.js" */
import { clamp, line } from "./pen.js";

/** Below this cell size a box around cells would be lost, so a ring marks the spot. */
const BOXES_FROM = 14;
const RING_RADIUS = 12;
const SIGNS_FROM = 24;
const MAX_QUEUE_DOTS = 4096;

/** @type {Partial<Record<Event["kind"], "refused" | "faint">>} */
const TONES = { blocked: "refused", skip: "refused", seen: "faint", inside: "faint", dearer: "faint" };

/** @param {Pen} pen @param {Spot[]} cells One cell, or two neighbours. @param {string} colour */
function box(pen, [a, b = a], colour) {
  const { size } = pen;
  const path = new Path2D();
  if (size < BOXES_FROM) {
    const [x, y] = pen.middle(a, b);
    path.arc(x, y, RING_RADIUS + size / 2, 0, 2 * Math.PI);
    return pen.strokeRimmed(path, colour, 2.5);
  }
  const inset = size * 0.045;
  const [width, height] = [Math.abs(a.col - b.col) + 1, Math.abs(a.row - b.row) + 1].map(
    (cells) => cells * size - 2 * inset,
  );
  path.roundRect(
    pen.x(Math.min(a.col, b.col)) + inset,
    pen.y(Math.min(a.row, b.row)) + inset,
    width,
    height,
    size * 0.12,
  );
  pen.strokeRimmed(path, colour, clamp(size / 22, 2, 4));
}

/** The cells that the latest step is about. @param {Frame} frame @returns {Spot[]} */
export function focusedCells({ event, status }) {
  if ("cell" in event) return [event.cell];
  const crossing = "crossing" in event ? event.crossing : status.candidate;
  return crossing ? [crossing.from, crossing.to] : [];
}

/** @param {Pen} pen @param {Frame} frame */
export function drawFocus(pen, frame) {
  const cells = focusedCells(frame);
  if (cells.length > 0) box(pen, cells, pen.theme[TONES[frame.event.kind] ?? "active"]);
}

/** A dot on each cell that waits in the queue. @param {Pen} pen @param {Frame} frame */
export function drawQueue(pen, { recording, t, status }) {
  if (status.phase !== "label" || pen.size < SIGNS_FROM) return;
  const path = new Path2D();
  for (const { row, col } of recording.queue(t, MAX_QUEUE_DOTS).rows) {
    line(path, [pen.x(col + 0.8), pen.y(row + 0.8)], [pen.x(col + 0.8) + 0.01, pen.y(row + 0.8)]);
  }
  pen.strokeRimmed(path, pen.theme.active, clamp(pen.size / 9, 4, 10));
}

/** On the side in question: an arrow for a free move, a cross for a refusal, else its cost. @param {Pen} pen @param {Frame} frame */
export function drawVerdict(pen, { event }) {
  if (!("crossing" in event) || pen.size < SIGNS_FROM || ["ladder", "seen", "inside"].includes(event.kind)) return;
  const { theme, labelPixels: pixels } = pen;
  const { from, to, cost } = event.crossing;
  const [x, y] = pen.middle(from, to);
  if (event.kind === "spread") {
    const [dx, dy] = [to.col - from.col, to.row - from.row].map((sign) => sign * Math.min(pen.size * 0.17, 18));
    const arrow = new Path2D();
    line(arrow, [x - dx, y - dy], [x + dx, y + dy]);
    for (const side of [-0.7, 0.7]) line(arrow, [x + dx * 0.2 + dy * side, y + dy * 0.2 + dx * side], [x + dx, y + dy]);
    pen.strokeRimmed(arrow, theme.ink, clamp(pen.size / 26, 1.5, 3.5));
  } else if (TONES[event.kind] === "refused") {
    pen.pill(`× ${cost}`, [x, y], { pixels, fill: theme.refused, ink: theme.paper, rim: theme.paper });
  } else {
    const fill = TONES[event.kind] ? theme.paper : theme.activeFill;
    pen.pill(String(cost), [x, y], { pixels, fill, ink: theme.ink, rim: theme[TONES[event.kind] ?? "active"] });
  }
}

/** @param {Pen} pen @param {Frame} frame */
export function drawPointer(pen, { pointer, recording, t, problem }) {
  const cells = pointer.cells ?? (pointer.cell && [pointer.cell]);
  if (cells) box(pen, cells, pen.theme.pointed);
  if (pointer.region === undefined || pen.size >= BOXES_FROM) return;
  // Zoomed out, a region may be a speck.
  const [first] = recording.cellsOf(t, pointer.region);
  if (first !== undefined)
    box(pen, [{ row: Math.floor(first / problem.cols), col: first % problem.cols }], pen.theme.pointed);
}
