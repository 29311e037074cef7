// Walk the relief until a cliff blocks the way.

/** @import { Crossing } from "#core" */
/** @import { ReliefPen } from "../board/relief/pen.js" */
/** @import { Spot } from "../state.js" */
/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { drawVerdict } from "../board/focus.js";
import { clamp } from "../board/pen.js";
import { moved, SIDES } from "../board/relief/land.js";
import { Viewpoint } from "../board/relief/viewpoint.js";
import { makeReliefView } from "../board/relief.js";
import { zoomButtons } from "../board/tools.js";
import { update } from "../state.js";
import { lessonText } from "../text/lesson.js";
import { stage } from "./parts.js";
import { between, LessonRun, problem, sameCell } from "./runs.js";

/** Every move from here is free, so a walk comes before the first cliff. */
const START = { row: 2, col: 4 };
/** Clockwise, as `SIDES` are. Each key leads half a quarter clockwise of its arrow, since the grid stands on a corner. */
const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const ARROWS = ["↑", "→", "↓", "←"];

export const viewpoint = new Viewpoint();

/** The stage with the relief's buttons. @param {import("../views/frame.js").Frame} frame @param {import("../board/board.js").BoardView} view */
export const reliefStage = (frame, view) =>
  stage.view(
    frame,
    html`<div class="board-tools"><div class="tool-group">${view.tools?.()}</div>${zoomButtons(stage)}</div>`,
  );

/** A pawn, behind the middle of its top so that the height stays readable. @param {ReliefPen} pen @param {Spot} cell */
function drawWalker(pen, cell) {
  const [[x, middle], unit] = [pen.middle(cell), clamp(pen.size / 9, 4, 14)];
  const y = middle - Math.max(0.24 * pen.size, 10);
  const [body, head] = [new Path2D(), new Path2D()];
  body.ellipse(x, y, 1.2 * unit, 0.65 * unit, 0, 0, Math.PI);
  body.quadraticCurveTo(x - unit, y - 2.6 * unit, x, y - 2.6 * unit);
  body.quadraticCurveTo(x + unit, y - 2.6 * unit, x + 1.2 * unit, y);
  head.arc(x, y - 3.2 * unit, 0.9 * unit, 0, 2 * Math.PI);
  for (const part of [body, head]) {
    pen.stroke(part, pen.theme.paper, 4);
    pen.fill(part, pen.theme.pointed);
  }
}

/** @returns {Exercise} */
export function walk() {
  const run = new LessonRun("kruskal");
  const everyEdge = new LessonRun("cell-kruskal");
  const edges = everyEdge.borders(everyEdge.recording.steps);
  let here = START;
  let solved = false;
  /** The latest move that was tried. @type {Crossing | "far" | "edge" | undefined} */
  let tried;

  const frame = () => ({ ...run.frame(run.labelled), pointer: { cell: here } });
  const view = makeReliefView(viewpoint, (pen, frame) => {
    drawWalker(pen, here);
    if (typeof tried === "object" && tried.price > 0)
      drawVerdict(pen, { ...frame, event: { kind: "blocked", crossing: tried } });
  });

  /** @param {Spot} cell @param {"far" | "edge"} otherwise */
  function step(cell, otherwise) {
    const crossing = between(edges, here, cell)?.crossing;
    tried = crossing ?? otherwise;
    if (crossing?.price === 0) here = cell;
    else if (crossing) solved = true;
    update();
  }
  /** @param {number} arrow */
  const stepTowards = (arrow) => step(moved(here, SIDES[(arrow + 3 * viewpoint.quarters) % 4]), "edge");

  return {
    scene() {
      const text = lessonText().walk;
      const button = (/** @type {string} */ arrow, /** @type {number} */ i) =>
        html`<button type="button" aria-label=${text.ways[i]} @click=${() => stepTowards(i)}><span>${arrow}</span></button>`;
      return {
        board: reliefStage(frame(), view),
        solved,
        task: text.task,
        controls: html`<div class="lesson-choices lesson-pad">${ARROWS.map(button)}</div>`,
        reply:
          typeof tried === "object"
            ? (tried.price ? text.blocked : text.free)(tried, problem.height)
            : tried && text[tried],
      };
    },
    draw: (now) => stage.draw(frame(), now, { view, layers: [] }),
    // The wall of a cliff belongs to the block above it, and a side of the walker's own top leads across it.
    pick: (cell, neighbour) => step(neighbour && sameCell(cell, here) ? neighbour : cell, "far"),
    press(event) {
      if (!KEYS.includes(event.key)) return;
      event.preventDefault();
      stepTowards(KEYS.indexOf(event.key));
    },
  };
}
