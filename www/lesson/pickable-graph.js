/** @import { BorderRow } from "#core" */
import { graphView } from "../board/graph.js";
import { Pen } from "../board/pen.js";

/** A click this many pixels from an edge's cost picks that edge. */
const REACH = 26;

/** The graph view, on which a click picks an edge by its cost, as the two cells of its border. */
export function pickableGraph() {
  /** @type {{ edge: BorderRow, at: number[] }[]} */
  let labels = [];
  return /** @type {import("../board/board.js").BoardView} */ ({
    draw({ context, layout, theme }, frame, scene) {
      // The graph's last pills are its edges' costs, in the order of the edges.
      const places = /** @type {number[][]} */ ([]);
      const pen = new Pen(context, layout, theme);
      pen.pill = (text, at, look) => {
        places.push(at);
        Pen.prototype.pill.call(pen, text, at, look);
      };
      graphView.draw(pen, frame, scene);
      const { edges } = frame.recording.graph(frame.t);
      labels = places.slice(-edges.length).map((at, i) => ({ edge: edges[i], at }));
      // Lets a test or a script find an edge on the canvas.
      scene.board.canvas.dataset.edges = labels.map(({ at }) => at.map(Math.round).join(" ")).join();
    },
    cellsAt(_, { offsetX, offsetY }) {
      const away = (/** @type {{ at: number[] }} */ { at: [x, y] }) => Math.hypot(x - offsetX, y - offsetY);
      const [nearest] = labels.filter((label) => away(label) < REACH).sort((a, b) => away(a) - away(b));
      return nearest ? [nearest.edge.crossing.from, nearest.edge.crossing.to] : [];
    },
  });
}
