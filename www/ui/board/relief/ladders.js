// Ladders that lean against their cliffs.

import { clamp } from "es-toolkit";
/** @import { Spot } from "../../../model/cells.js" */
/** @import { Frame } from "../../../model/replay.js" */
/** @import { ReliefPen } from "./pen.js" */
import { unpackSpans } from "../../../model/cells.js";
import { line } from "../pen.js";
import { moved, sideways } from "./land.js";

/** Lengths in cells. */
const HALF_WIDTH = 0.15;
const RUNG_GAP = 0.13;
const OVERHANG = 0.3;
const LEAN = 0.2;
/** A few ladders keep this cell size, and their costs, however small the cells are. */
const FEW_LADDERS = 24;
const SMALLEST_OF_FEW = 30;
const RUNGS_FROM = 16;

/** @typedef {{ foot: Spot, path: Path2D, tip: number[], cost: number, fresh: boolean, scale: number }} Ladder */

/** @param {ReliefPen} pen @param {Spot} foot @param {Spot} head @param {number} scale */
function shape({ land, size }, foot, head, scale) {
  const grown = scale / size;
  const towards = { row: head.row - foot.row, col: head.col - foot.col };
  const cliff = land.level(head) - land.level(foot);
  const length = cliff + OVERHANG * grown;
  // It touches the brink, except on a cliff so low that it would lie flat.
  const slope = LEAN / Math.max(cliff, 0.4);
  const point = (/** @type {number} */ up, /** @type {number} */ across) =>
    land.point(
      moved(moved(foot, towards, 0.5 + (up - cliff) * slope - 0.03), sideways(towards), across * HALF_WIDTH * grown),
      land.level(foot) + up,
    );
  const path = new Path2D();
  for (const rail of scale < RUNGS_FROM ? [0] : [-1, 1]) line(path, point(0, rail), point(length, rail));
  const rungs = scale < RUNGS_FROM ? 0 : Math.max(3, Math.round(length / (RUNG_GAP * grown)));
  for (let rung = 0.5; rung < rungs; rung++)
    line(path, point((length * rung) / rungs, -1), point((length * rung) / rungs, 1));
  return { path, tip: point(length, 0) };
}

/** @param {ReliefPen} pen @param {Frame} frame @returns {Ladder[]} */
export function standLadders(pen, { recording, t, event, overview }) {
  const { land } = pen;
  const newest = event.kind === "ladder" ? [event.crossing.from, event.crossing.to].map((end) => land.index(end)) : [];
  return unpackSpans(recording.ladders(t, pen.view, 1e9)).map(({ from, to, cost }) => {
    const ends = [from, to];
    const [foot, head] = ends.sort((a, b) => land.level(a) - land.level(b));
    const fresh = ends.every((end) => newest.includes(land.index(end)));
    const scale = fresh || overview.regions <= FEW_LADDERS ? Math.max(pen.size, SMALLEST_OF_FEW) : pen.size;
    return { foot, cost, fresh, scale, ...shape(pen, foot, head, scale) };
  });
}

/** @param {ReliefPen} pen @param {Ladder} ladder */
export function drawLadder(pen, { path, fresh, scale }) {
  const colour = fresh ? pen.theme.active : pen.theme.ladder;
  const width = scale < RUNGS_FROM ? Math.max(1, scale / 7) : clamp(scale / 24, 1.4, 4);
  if (scale >= RUNGS_FROM) pen.stroke(path, pen.theme.paper, width + 1.2);
  pen.stroke(path, colour, width);
}

/** @param {ReliefPen} pen @param {Ladder} ladder */
export function drawCost(pen, { tip: [x, y], cost, fresh, scale }) {
  if (scale < SMALLEST_OF_FEW) return;
  const { theme, labelPixels: pixels } = pen;
  const [fill, ink] = fresh ? [theme.activeFill, theme.ink] : [theme.ladder, theme.paper];
  pen.pill(String(cost), [x, y - pixels * 0.8], { pixels, fill, ink, rim: theme.paper });
}
