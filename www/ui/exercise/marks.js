// What exercises draw on their boards.

/** @import { Span } from "../board/ladders.js" */
/** @import { Pen } from "../board/pen.js" */
import { drawSpans } from "../board/ladders.js";

/** Ladders are drawn no smaller than this, so that they keep their costs. */
const SMALLEST_LADDER = 32;

/** @param {Pen} pen @param {Span[]} spans @param {"ladder" | "refused" | "pointed"} tone */
export function markLadders(pen, spans, tone) {
  const colour = pen.theme[tone];
  drawSpans(pen, spans, Math.max(pen.size, SMALLEST_LADDER), { colour, fill: colour, ink: pen.theme.paper });
}

/** A cost on a side. @param {Pen} pen @param {Span} span @param {"refused" | "faint" | "pointed" | "active"} [tone] @param {string} [sign] */
export function markCost(pen, { from, to, cost }, tone, sign = "") {
  const { theme, labelPixels: pixels } = pen;
  const look = tone
    ? { fill: theme[tone], ink: theme.paper, rim: theme.paper }
    : { fill: theme.paper, ink: theme.ink, rim: theme.faint };
  pen.pill(sign + cost, pen.middle(from, to), { pixels, ...look });
}
