// One free move and one ladder, marked on the map before the run starts. The relief has its own form of them.

/** @import { Layer } from "./scene.js" */
import { markLadders } from "./ladders.js";
import { callOut, drawFreeMove, shownExamples } from "./moves.js";

/** @type {Layer} */
export function drawRuleMarks(pen, frame) {
  const { free, ladder } = shownExamples(frame);
  if (free) callOut(pen, free, drawFreeMove(pen, free), free.from.row === free.to.row ? [0, 0.45] : [0.55, 0]);
  if (ladder) markLadders(pen, [ladder], "ladder");
}
