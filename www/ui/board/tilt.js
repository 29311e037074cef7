// The relief that tilts into the map, so that the two are seen to be the same land.

/** @import { BoardView } from "./scene.js" */
import { mapView } from "./map.js";
import { eased } from "./motion.js";
import { drawRelief } from "./relief.js";

/** @param {0 | 1} goal 0 is the relief, and 1 the map. @returns {BoardView["draw"]} */
const tiltTowards = (goal) => (pen, frame, layers) => {
  const flatness = pen.surface.motion.tilt.towards(goal);
  return flatness === 1 ? mapView.draw(pen, frame, layers) : drawRelief(pen, frame, layers, eased(flatness));
};

/** @type {Record<string, BoardView>} */
export const TILTING_VIEWS = { relief: { draw: tiltTowards(0), turnable: true }, map: { draw: tiltTowards(1) } };
