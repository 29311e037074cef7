// The finished regions and ladders for any height, drawn at once from the height sweep, with no run.

/** @import { Problem } from "#core" */
/** @import { BoardView } from "./board.js" */
import { state } from "../state.js";
import { solutionAt, sweepOf } from "../sweep.js";
import { drawAxes } from "./axes.js";
import { drawPlacedLadders } from "./ladders.js";
import { mapView } from "./map.js";
import { drawGridLines, drawHeights, drawOutlines } from "./terrain.js";

/** @param {Problem} problem @param {number} height @returns {BoardView} */
export const resultView = (problem, height) => ({
  ...mapView,
  draw(pen, frame, { board, layers }) {
    const { regions } = solutionAt(problem, height);
    const source = { recording: sweepOf(problem), t: height, ladders: regions - 1 };
    drawAxes(pen);
    pen.withinArea(() => {
      board.ground.drawPlain(pen, problem, source, state.theme);
      drawGridLines(pen);
      drawOutlines(pen, source);
      drawHeights(pen, { problem, overview: frame.overview });
      drawPlacedLadders(pen, source, { ...frame.overview, regions });
      for (const layer of layers) layer(pen, frame, board);
    });
  },
});
