// The graph view: regions shrink to nodes, and their cheapest borders become edges.

/** @import { BorderRow, Graph } from "#core" */
/** @import { Frame } from "../views/frame.js" */
/** @import { BoardView } from "./board.js" */
/** @import { Pen } from "./pen.js" */
import { forceCollide, forceSimulation, forceX, forceY } from "d3-force";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { chipName } from "../text/language.js";
import { focusedCells } from "./focus.js";
import { reducedMotion } from "./ground.js";
import { mapView } from "./map.js";
import { chipColour } from "./palette.js";
import { clamp } from "./pen.js";

const MAX_NODES = 64;
const MORPH_MS = 900;
/** Up to this many cells fly to their node one by one. More than that only fade. */
const MAX_FLYING_CELLS = 2500;
/** How much of its way from the border to the straight line an edge's middle goes. The rest keeps edges apart. */
const STRAIGHTENING = 0.65;

/** @typedef {{ x: number, y: number }} Point In cells. */

/** For each board. Progress 0 is the map and 1 the graph. @type {WeakMap<object, { progress: number, at: number, moving: boolean }>} */
const morphs = new WeakMap();
let placed = { key: /** @type {unknown[]} */ ([]), points: /** @type {Point[]} */ ([]) };

/** @param {Frame} frame */
const nodeCount = ({ recording, problem, overview }) =>
  recording.joinsCells ? problem.cells.length : overview.regions;

/** @param {number} from @param {number} to @param {number} fraction */
const mix = (from, to, fraction) => from + (to - from) * fraction;

/** Each node at the middle of its region, nudged apart where two would touch. @param {Frame} frame */
function places({ recording, problem: { rows, cols } }) {
  if (placed.key[0] === recording && placed.key[1] === recording.steps) return placed.points;
  const homes = recording.graph(recording.steps).nodes.map(({ row, col }) => ({ x: col + 0.5, y: row + 0.5 }));
  const points = homes.map((home) => ({ ...home }));
  const room = Math.min(Math.max(rows, cols) / 12, 0.45 * Math.sqrt((rows * cols) / homes.length));
  forceSimulation(points)
    .force(
      "x",
      forceX((_, i) => homes[i].x),
    )
    .force(
      "y",
      forceY((_, i) => homes[i].y),
    )
    .force("apart", forceCollide(room))
    .stop()
    .tick(60);
  const inside = points.map(({ x, y }) => ({
    x: clamp(x, room / 2, cols - room / 2),
    y: clamp(y, room / 2, rows - room / 2),
  }));
  placed = { key: [recording, recording.steps], points: inside };
  return inside;
}

/** @param {Pen} pen @param {Frame} frame @param {Graph} graph @param {number} eased */
function drawFlyingCells(pen, frame, graph, eased) {
  const { recording, t, problem } = frame;
  const side = pen.size * (1 - eased);
  for (const { region } of graph.nodes) {
    const node = places(frame)[region.id];
    pen.context.fillStyle = chipColour(state.theme, region.colour);
    for (const cell of recording.cellsOf(t, region.id)) {
      const x = pen.x(mix((cell % problem.cols) + 0.5, node.x, eased));
      const y = pen.y(mix(Math.floor(cell / problem.cols) + 0.5, node.y, eased));
      pen.context.fillRect(x - side / 2, y - side / 2, side + 0.5, side + 0.5);
    }
  }
}

/** @param {Pen} pen @param {BorderRow} edge @param {boolean} current */
function edgeLook({ theme }, { state: fate }, current) {
  const plain = {
    colour: theme.faint,
    width: 1.5,
    fill: theme.paper,
    ink: theme.ink,
    dash: /** @type {number[]} */ ([]),
  };
  if (fate === "skipped")
    return { ...plain, colour: theme.refused, ink: theme.refused, width: current ? 4 : 1.5, dash: [5, 7] };
  if (current) return { ...plain, colour: theme.active, width: 5, fill: theme.activeFill };
  if (fate === "ladder") return { ...plain, colour: theme.ladder, width: 5, fill: theme.ladder, ink: theme.paper };
  return fate === "walked" ? { ...plain, colour: theme.outline, width: 3.5 } : plain;
}

/** @param {Pen} pen @param {Frame} frame @param {Graph} graph @param {number} eased */
function drawEdges(pen, frame, { edges }, eased) {
  const pair = (/** @type {{ row: number, col: number }[]} */ cells) =>
    String(cells.map(({ row, col }) => frame.recording.place(frame.t, row, col)?.region?.id).sort());
  const current = [pair(frame.pointer.cells ?? []), pair(focusedCells(frame))];
  const labels = edges.map((edge) => {
    const [a, b] = edge.ends.map(({ id }) => places(frame)[id]).map(({ x, y }) => [pen.x(x), pen.y(y)]);
    const border = pen.middle(edge.crossing.from, edge.crossing.to);
    const middle = border.map((at, axis) => mix(at, (a[axis] + b[axis]) / 2, STRAIGHTENING * eased));
    const [start, end] = [a, b].map((node) => middle.map((at, axis) => mix(at, node[axis], eased)));
    const look = edgeLook(pen, edge, current.includes(String(edge.ends.map(({ id }) => id).sort())));
    const path = new Path2D();
    path.moveTo(start[0], start[1]);
    path.quadraticCurveTo(
      2 * middle[0] - (start[0] + end[0]) / 2,
      2 * middle[1] - (start[1] + end[1]) / 2,
      end[0],
      end[1],
    );
    pen.context.setLineDash(look.dash);
    pen.stroke(path, look.colour, look.width);
    return { text: String(edge.crossing.price), middle, look };
  });
  pen.context.setLineDash([]);
  const pixels = clamp(nodeRadius(pen, frame) * 0.6, 9.5, 14);
  for (const { text, middle, look } of labels) pen.pill(text, middle, { ...look, pixels, rim: look.colour });
}

/** @param {Pen} pen @param {Frame} frame */
const nodeRadius = (pen, frame) =>
  clamp(0.2 * pen.size * Math.sqrt(frame.problem.cells.length / nodeCount(frame)), 9, 24);

/** @param {Pen} pen @param {Frame} frame @param {Graph} graph @param {number} eased */
function drawNodes(pen, frame, { nodes }, eased) {
  const { context, theme } = pen;
  const radius = nodeRadius(pen, frame) * eased;
  for (const { region } of nodes) {
    const { x, y } = places(frame)[region.id];
    const lit = (frame.pointer.region ?? frame.pointed?.region?.id) === region.id;
    const circle = new Path2D();
    circle.arc(pen.x(x), pen.y(y), radius, 0, 2 * Math.PI);
    context.fillStyle = chipColour(state.theme, region.colour);
    context.fill(circle);
    pen.stroke(circle, lit ? theme.pointed : theme.outline, lit ? 4 : 1.5);
    pen.font(Math.max(1, radius * (region.cell ? 0.7 : 0.85)), 700);
    context.fillStyle = theme.ink;
    context.fillText(chipName(region), pen.x(x), pen.y(y) + 1);
  }
}

/** @param {0 | 1} goal @returns {BoardView["draw"]} */
const drawTowards = (goal) => (pen, frame, scene) => {
  const { now, board } = scene;
  const morph = morphs.get(board) ?? { progress: 0, at: now, moving: false };
  const stride =
    reducedMotion.matches || nodeCount(frame) > MAX_NODES ? 1 : morph.moving ? (now - morph.at) / MORPH_MS : 0;
  const progress = clamp(morph.progress + (goal ? stride : -stride), 0, 1);
  morphs.set(board, { progress, at: now, moving: progress !== goal });
  if (progress !== goal) update();
  if (progress < 0.25) {
    mapView.draw(pen, frame, scene);
    if (progress === 0) return;
    // The numbers and lines fade first.
    pen.context.globalAlpha = progress * 4;
    pen.context.fillStyle = pen.theme.paper;
    pen.context.fillRect(0, 0, pen.layout.area.right + 6, pen.layout.area.bottom + 6);
  }
  const graph = frame.recording.graph(frame.t);
  const eased = progress * progress * (3 - 2 * progress);
  pen.context.globalAlpha = 1;
  pen.withinArea(() => {
    // A trace of the map stays, so that each node is seen to stand on its region.
    if (board.ground.draw(pen, frame, state.theme, now, progress < 0.25 ? 0 : mix(0.6, 0.16, eased))) update();
    pen.context.globalAlpha = Math.min(1, progress * 4);
    if (progress < 1 && frame.problem.cells.length <= MAX_FLYING_CELLS) drawFlyingCells(pen, frame, graph, eased);
    drawEdges(pen, frame, graph, eased);
    drawNodes(pen, frame, graph, eased);
  });
};

/** @type {BoardView} */
export const graphView = {
  draw: drawTowards(1),
  cellsAt({ camera }, event) {
    const { x, y, size } = camera.layout;
    const near = (/** @type {Point} */ point) =>
      Math.hypot(x + point.x * size - event.offsetX, y + point.y * size - event.offsetY) < 22;
    const node = state.loaded.recording.graph(state.t).nodes[placed.points.findIndex(near)];
    return node ? [node] : [];
  },
  refusal: (frame) => (nodeCount(frame) > MAX_NODES ? controlText().graphTooLarge(nodeCount(frame), MAX_NODES) : null),
};

/** The map, which the graph turns back into. @type {BoardView} */
export const morphingMapView = { ...mapView, draw: drawTowards(0) };
