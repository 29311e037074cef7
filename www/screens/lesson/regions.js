// Find the cells of one region, then watch the flood find the other regions.

/** @import { Chip, Crossing } from "#core" */
/** @import { Layer } from "../board/board.js" */
/** @import { Spot } from "../state.js" */
/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { Board } from "../board/board.js";
import { box, drawVerdict } from "../board/focus.js";
import { MAP_LAYERS } from "../board/map.js";
import { chipColour } from "../board/palette.js";
import { drawGridLines, drawHeights, drawNames } from "../board/terrain.js";
import { PANELS } from "../panels/panels.js";
import { Cursor } from "../practise/cursor.js";
import { state, update } from "../state.js";
import { lessonText } from "../text/lesson.js";
import { BOARD_ID, Reel } from "./parts.js";
import { between, LessonRun, problem, sameCell } from "./runs.js";

/** The third region is the first with an interesting shape. */
const ASKED = 2;

/** @type {(cell: Spot) => void} */
let onPick = () => {};
const board = new Board({ testId: BOARD_ID, onPick: (cell) => onPick(cell) });
const cursor = new Cursor(board, (cell) => onPick(cell));

/** @returns {Exercise} */
export function regions() {
  const run = new LessonRun("kruskal");
  const everyBorder = new LessonRun("kruskal-all");
  const borders = everyBorder.borders(everyBorder.recording.steps);
  const [seed, whole] = [run.all("seed")[ASKED], run.all("region-done")[ASKED]];
  const region = /** @type {Chip} */ (seed.cell.region);
  const reel = new Reel(run, { from: whole.t, to: run.labelled, stride: "move", rate: 4 });
  /** @type {Spot[]} */
  const found = [seed.cell];
  /** A wrong pick, and a cliff that parts it from the cells found. @type {{ cell: Spot, cliff?: Crossing } | undefined} */
  let miss;
  const solved = () => found.length === whole.size;
  const frame = () => run.frame(solved() ? reel.t : seed.t);

  onPick = (cell) => {
    if (solved()) return;
    const belongs = run.recording.place(whole.t, cell.row, cell.col)?.region?.id === region.id;
    const cliff = found.map((other) => between(borders, cell, other)).find(Boolean)?.crossing;
    miss = belongs ? undefined : { cell, cliff };
    if (belongs && !found.some((other) => sameCell(cell, other))) found.push(cell);
    update();
  };

  /** @type {Layer} */
  const paint = (pen) => {
    pen.context.fillStyle = chipColour(state.theme, region.colour);
    for (const { row, col } of found) pen.context.fillRect(pen.x(col), pen.y(row), pen.size, pen.size);
  };
  /** @type {Layer} */
  const mistake = (pen, frame) => {
    if (miss) box(pen, [miss.cell], pen.theme.refused);
    if (miss?.cliff) drawVerdict(pen, { ...frame, event: { kind: "blocked", crossing: miss.cliff } });
  };

  return {
    scene() {
      const [text, shown] = [lessonText().regions, frame()];
      cursor.aim(problem, "cells");
      const blame = miss && (miss.cliff ? lessonText().walk.blocked(miss.cliff, problem.height) : text.apart(region));
      return {
        board: board.view(shown, html`<div class="cursor">${cursor.view()}</div>`),
        solved: solved(),
        task: text.task(region),
        wrong: Boolean(miss),
        reply: blame ?? text.found(found.length, whole.size),
        extra: solved()
          ? html`${reel.view(shown)} <div class="panels">${PANELS.queue(shown)} ${PANELS.regions(shown)}</div>`
          : null,
      };
    },
    draw(now) {
      const layers = solved()
        ? [...MAP_LAYERS, cursor.layer]
        : [paint, drawGridLines, drawHeights, drawNames, mistake, cursor.layer];
      board.draw(frame(), now, { layers });
    },
    get reel() {
      return solved() ? reel : undefined;
    },
  };
}
