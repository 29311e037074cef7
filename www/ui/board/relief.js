// The relief: the terrain as blocks, with ladders standing against the cliffs.

/** @import { Frame } from "../../model/replay.js" */
/** @import { BoardView } from "./scene.js" */
import { reliefText } from "../../i18n/relief.js";
import { drawHeapPrices } from "./focus.js";
import { drawBorderCosts } from "./ladders.js";
import { eased } from "./motion.js";
import { drawRoute } from "./proof.js";
import { drawBase, drawBlocks } from "./relief/blocks.js";
import { drawCost, drawLadder, standLadders } from "./relief/ladders.js";
import { Land } from "./relief/land.js";
import { drawRegionNames, drawStepVerdict, marksOnTops } from "./relief/marks.js";
import { ReliefPen } from "./relief/pen.js";
import { drawNames } from "./terrain.js";

const MAX_SIDE = 40;
/** Tops are smaller than the map's cells, so the costs of open borders need more zoom. */
const PRICES_FROM = 48;
/** How strongly a ladder or a mark shows through the blocks that hide it. */
const SHOW_THROUGH = 0.45;
/** More ladders than this, seen through the blocks, would be a thicket. */
const MOST_SHOWN_THROUGH = 60;

/**
 * Of the map's layers that it is asked for, it draws its own form of the names and the costs.
 * @param {(pen: ReliefPen, frame: Frame) => void} [overlay] Drawn over the blocks and under the labels.
 * @returns {BoardView}
 */
export function makeReliefView(overlay) {
  return {
    turnable: true,
    draw({ surface }, frame, layers) {
      const land = new Land(frame, surface, eased(surface.motion.turn.towards(surface.vantage.turns)));
      const pen = new ReliefPen(surface, land);
      const { inside, route } = frame.proof;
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
        pen.context.globalCompositeOperation = pen.theme.name === "light" ? "darken" : "lighten";
        pen.context.globalAlpha = SHOW_THROUGH;
        for (const { draw } of marks.length > MOST_SHOWN_THROUGH ? onTops : marks) draw();
        pen.context.restore();
        overlay?.(pen, frame);
        if (route) drawRoute(pen, frame.problem, route);
        if (layers.includes(drawNames)) drawRegionNames(pen, frame);
        for (const layer of [drawBorderCosts, drawHeapPrices])
          if (land.size >= PRICES_FROM && layers.includes(layer)) layer(pen, frame);
        for (const ladder of ladders) drawCost(pen, ladder);
        drawStepVerdict(pen, frame);
      });
      // Where (0, 0) would be at height 0, and what a row, a column and a unit of height add.
      const zero = land.point({ row: 0, col: 0 }, land.level({ row: 0, col: 0 }) - frame.problem.cells[0] * land.rise);
      const relief = [[...zero, ...land.perRow, ...land.perCol, -land.rise * land.size]];
      return { subject: land.subject, cellsAt: (point) => land.cellsAt(point), landmarks: { relief } };
    },
    refusal: ({ problem: { rows, cols } }) =>
      Math.max(rows, cols) > MAX_SIDE ? reliefText().tooLarge(rows, cols, MAX_SIDE) : null,
  };
}
