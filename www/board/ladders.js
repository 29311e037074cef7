// Ladders, and the costs of the borders that might get one.

/** @import { Spot } from "../state.js" */
/** @import { Frame } from "../views/frame.js" */
/** @import { Pen, Source } from "./pen.js" */
import { clamp, line } from "./pen.js";

/** A few ladders are drawn large at any zoom. Many are drawn to scale: as strokes, then as ladders, then with costs. */
const FEW_LADDERS = 40;
const STROKES_FROM = 5;
const SHAPES_FROM = 16;
const COSTS_FROM = 32;
const SMALLEST_OF_FEW = 40;
/** More strokes than this, larger than their cells, would hide the regions. */
const MOST_ENLARGED = 2500;

/** @typedef {{ from: Spot, to: Spot, cost: number }} Span */

/** Two rails and their rungs, across the side that two cells share. @param {Pen} pen @param {Path2D} path @param {Span} span @param {number} scale */
function traceLadder(pen, path, { from, to }, scale) {
  const [x, y] = pen.middle(from, to);
  /** @param {number} along @param {number} across */
  const point = (along, across) =>
    from.col === to.col ? [x + across * scale, y + along * scale] : [x + along * scale, y + across * scale];
  if (scale < SHAPES_FROM) return line(path, point(-0.35, 0), point(0.35, 0));
  for (const rail of [-0.11, 0.11]) line(path, point(-0.26, rail), point(0.26, rail));
  for (const rung of scale < 56 ? [-0.14, 0, 0.14] : [-0.18, -0.06, 0.06, 0.18]) {
    line(path, point(rung, -0.11), point(rung, 0.11));
  }
}

/** @param {Pen} pen @param {Span[]} spans @param {number} scale @param {{ colour: string, fill: string, ink: string }} look */
export function drawSpans(pen, spans, scale, { colour, fill, ink }) {
  const path = new Path2D();
  for (const span of spans) traceLadder(pen, path, span, scale);
  if (scale < SHAPES_FROM) return pen.stroke(path, colour, scale / 4);
  pen.strokeRimmed(path, colour, clamp(scale / 28, 1.2, 3.5));
  if (scale < COSTS_FROM) return;
  const pixels = pen.labelPixels;
  for (const { from, to, cost } of spans) {
    const [x, y] = pen.middle(from, to);
    const clear = scale * 0.13 + pixels * 0.85;
    const beside =
      from.col === to.col ? [x + clear + Math.max(0, String(cost).length - 1.5) * pixels * 0.3, y] : [x, y + clear];
    pen.pill(String(cost), beside, { pixels, fill, ink, rim: pen.theme.paper });
  }
}

/** @param {Pen} pen @param {Frame} frame */
export function drawLadders(pen, frame) {
  drawPlacedLadders(pen, frame, frame.overview.regions);
  drawNewLadder(pen, frame);
}

/** @param {Pen} pen @param {Source} source @param {number} regions */
export function drawPlacedLadders(pen, { recording, t }, regions) {
  const { size, theme, view } = pen;
  const scale = regions <= FEW_LADDERS && size < COSTS_FROM ? SMALLEST_OF_FEW : Math.max(size, STROKES_FROM);
  // A ladder belongs to its upper or left cell, which may lie just out of view.
  const around = { ...view, top: Math.max(0, view.top - 1), left: Math.max(0, view.left - 1) };
  const packed = recording.ladders(t, around, size < STROKES_FROM ? MOST_ENLARGED : 1e9) ?? [];
  const spans = [];
  for (let i = 0; i < packed.length; i += 4) {
    const [row, col, vertical, cost] = [packed[i], packed[i + 1], packed[i + 2], packed[i + 3]];
    spans.push({ from: { row, col }, to: { row: row + vertical, col: col + 1 - vertical }, cost });
  }
  drawSpans(pen, spans, scale, { colour: theme.ladder, fill: theme.ladder, ink: theme.paper });
}

/** @param {Pen} pen @param {Frame} frame */
export function drawNewLadder(pen, { event }) {
  if (event.kind !== "ladder") return;
  const { active, activeFill, ink } = pen.theme;
  drawSpans(pen, [event.crossing], pen.size < COSTS_FROM ? SMALLEST_OF_FEW : pen.size, {
    colour: active,
    fill: activeFill,
    ink,
  });
}

/** @param {Pen} pen @param {Frame} frame */
export function drawBorderCosts(pen, { recording, t, event, status }) {
  if (pen.size < COSTS_FROM || event.kind === "done" || status.phase === "grow") return;
  const { theme, labelPixels: pixels } = pen;
  for (const { crossing, state } of recording.borderMarks(t, pen.view)) {
    const [x, y] = pen.middle(crossing.from, crossing.to);
    const text = String(crossing.cost);
    pen.pill(text, [x, y], {
      pixels,
      fill: theme.paper,
      ink: state === "skipped" ? theme.faint : theme.ink,
      rim: theme.faint,
    });
    if (state !== "skipped") continue;
    const strike = new Path2D();
    const reach = pixels * (0.3 + 0.3 * text.length);
    line(strike, [x - reach, y + pixels * 0.4], [x + reach, y - pixels * 0.4]);
    pen.stroke(strike, theme.refused, 1.5);
  }
}
