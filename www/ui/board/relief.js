// The relief: the terrain as blocks, with ladders standing against the cliffs.

/** @import { Frame } from "../views/frame.js" */
/** @import { Board, BoardView } from "./board.js" */
/** @import { Land } from "./relief/land.js" */
import { shownProof } from "../proof.js";
import { state } from "../state.js";
import { reliefText } from "../text/relief.js";
import { iconButton } from "../views/icons.js";
import { drawHeapPrices, focusedCells } from "./focus.js";
import { drawBorderCosts } from "./ladders.js";
import { drawProof } from "./proof.js";
import { drawBase, drawBlocks } from "./relief/blocks.js";
import { drawCost, drawLadder, standLadders } from "./relief/ladders.js";
import { drawRegionNames, drawRoute, drawStepVerdict, marksOnTops } from "./relief/marks.js";
import { ReliefPen } from "./relief/pen.js";
import { Viewpoint } from "./relief/viewpoint.js";
import { drawNames } from "./terrain.js";

const MAX_SIDE = 40;
const PADDING = 8;
/** Tops are smaller than the map's cells, so the costs of open borders need more zoom. */
const PRICES_FROM = 48;
/** How strongly a ladder or a mark shows through the blocks that hide it. */
const SHOW_THROUGH = 0.45;
/** More ladders than this, seen through the blocks, would be a thicket. */
const MOST_SHOWN_THROUGH = 60;

/**
 * Of the map's layers that it is asked for, it draws its own form of the names and the proof.
 * @param {Viewpoint} viewpoint
 * @param {(pen: ReliefPen, frame: Frame) => void} [overlay] Drawn over the blocks and under the labels.
 * @returns {BoardView}
 */
export function makeReliefView(viewpoint, overlay) {
  /** @type {WeakMap<Board, { land: Land, t: number }>} */
  const drawn = new WeakMap();
  return {
    draw(mapPen, frame, { board, layers, now }) {
      const { canvas } = board;
      const [right, bottom] = [canvas.clientWidth - PADDING, canvas.clientHeight - PADDING];
      const area = { left: PADDING, top: PADDING, right, bottom };
      if (right <= PADDING || bottom <= PADDING) return;
      const follows = state.follow && drawn.get(board)?.t !== frame.t;
      const land = viewpoint.look(frame, canvas, area, now, follows ? focusedCells(frame)[0] : undefined);
      drawn.set(board, { land, t: frame.t });
      // Lets a test or a script find a top: where (0, 0) would be at height 0, and what a row, a column and a unit add.
      const zero = land.point({ row: 0, col: 0 }, land.level({ row: 0, col: 0 }) - frame.problem.cells[0] * land.rise);
      canvas.dataset.relief = [...zero, ...land.perRow, ...land.perCol, -land.rise * land.size].join(" ");

      const pen = new ReliefPen(mapPen, land, area);
      const { inside, route } = layers.includes(drawProof) ? shownProof(frame) : {};
      const { region } = frame.pointer;
      const ladders = standLadders(pen, frame);
      const onTops = marksOnTops(pen, frame);
      const marks = [
        ...onTops,
        ...ladders.map((ladder) => ({ cell: ladder.foot, draw: () => drawLadder(pen, ladder) })),
      ];
      /** @type {(typeof marks)[]} */
      const marksOn = land.cells.map(() => []);
      for (const mark of marks) marksOn[land.index(mark.cell)].push(mark);

      pen.withinArea(() => {
        drawBase(pen);
        drawBlocks(
          pen,
          frame,
          (cell) => {
            for (const { draw } of marksOn[land.index(cell)]) draw();
          },
          region === undefined ? inside : frame.recording.cellsOf(frame.t, region),
        );
        // Blended so that a mark's rim, which has the paper's colour, does not wash out the parts in sight.
        pen.context.save();
        pen.context.globalCompositeOperation = state.theme === "light" ? "darken" : "lighten";
        pen.context.globalAlpha = SHOW_THROUGH;
        for (const { draw } of marks.length > MOST_SHOWN_THROUGH ? onTops : marks) draw();
        pen.context.restore();
        overlay?.(pen, frame);
        if (route) drawRoute(pen, frame, route);
        if (layers.includes(drawNames)) drawRegionNames(pen, frame);
        for (const layer of [drawBorderCosts, drawHeapPrices])
          if (land.size >= PRICES_FROM && layers.includes(layer)) layer(pen, frame);
        for (const ladder of ladders) drawCost(pen, ladder);
        drawStepVerdict(pen, frame);
      });
    },
    cellsAt: (board, { offsetX, offsetY }) => drawn.get(board)?.land.cellsAt([offsetX, offsetY]) ?? [],
    refusal: ({ problem: { rows, cols } }) =>
      Math.max(rows, cols) > MAX_SIDE ? reliefText().tooLarge(rows, cols, MAX_SIDE) : null,
    tools: () => iconButton("turn", reliefText().turn, () => viewpoint.turn()),
  };
}

export const reliefView = makeReliefView(new Viewpoint());
