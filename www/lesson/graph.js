// From the map to the graph, and the cycle that the graph shows.

/** @import { BorderRow } from "#core" */
/** @import { Layer } from "../board/board.js" */
/** @import { Frame } from "../views/frame.js" */
/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { drawVerdict } from "../board/focus.js";
import { graphView, morphingMapView } from "../board/graph.js";
import { drawLadders } from "../board/ladders.js";
import { Pen } from "../board/pen.js";
import { drawRoute } from "../board/relief/marks.js";
import { update } from "../state.js";
import { controlText } from "../text/controls.js";
import { lessonText } from "../text/lesson.js";
import { sides } from "../text/phrases.js";
import { icon } from "../views/icons.js";
import { BARE_LAYERS, Question, stage } from "./parts.js";
import { between, LessonRun } from "./runs.js";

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
      scene.board.canvas.dataset.edges = labels.map(({ at }) => at.map(Math.round).join(" ")).join();
    },
    cellsAt(_, { offsetX, offsetY }) {
      const away = (/** @type {{ at: number[] }} */ { at: [x, y] }) => Math.hypot(x - offsetX, y - offsetY);
      const [nearest] = labels.filter((label) => away(label) < REACH).sort((a, b) => away(a) - away(b));
      return nearest ? [nearest.edge.crossing.from, nearest.edge.crossing.to] : [];
    },
  });
}

/** The stage as the map or the graph, with a switch between them. */
function mapOrGraph() {
  const views = { map: morphingMapView, graph: pickableGraph() };
  /** @type {keyof typeof views | undefined} */
  let chosen;
  /** @param {keyof typeof views} view @param {keyof typeof views} shown */
  const button = (view, shown) => {
    const choose = () => {
      chosen = view;
      update();
    };
    const name = controlText().views[view];
    return html`<button type="button" class="view" aria-label=${name} aria-pressed=${view === shown} @click=${choose}>${icon(view)}<span>${name}</span></button>`;
  };
  return {
    /** @param {Frame} frame @param {keyof typeof views} usual @param {boolean} switchable */
    view: (frame, usual, switchable) =>
      stage.view(
        frame,
        html`<div class="board-tools" ?data-unused=${!switchable}><div class="tool-group">${button("map", chosen ?? usual)} ${button("graph", chosen ?? usual)}</div></div>`,
      ),
    /** @param {Frame} frame @param {keyof typeof views} usual @param {number} now @param {Layer[]} layers */
    draw: (frame, usual, now, layers) =>
      stage.draw(frame, now, { view: views[chosen ?? usual], layers: [...BARE_LAYERS, ...layers] }),
  };
}

/** Of all the borders between two regions, keep one. Then the map turns into the graph. @returns {Exercise} */
export function graph() {
  const [run, everyBorder] = [new LessonRun("kruskal"), new LessonRun("kruskal-all")];
  const t = run.all("phase").filter(({ phase }) => phase === "sort")[0].t;
  // The pair that the cycle will be about.
  const { from, to } = run.all("skip")[0].crossing;
  const pair = sides(/** @type {BorderRow} */ (between(run.borders(t), from, to)).crossing);
  const rivals = everyBorder
    .borders(everyBorder.recording.steps)
    .filter(({ ends }) => ends.every((end) => pair.some(({ id }) => id === end.id)))
    .sort((a, b) => a.crossing.from.row - b.crossing.from.row || a.crossing.from.col - b.crossing.from.col);
  const question = new Question(/** @type {BorderRow} */ (between(rivals, from, to)));
  const board = mapOrGraph();
  const usual = () => (question.solved ? "graph" : "map");

  /** @type {Layer} */
  const costs = (pen) => {
    const { paper, ink, activeFill, active } = pen.theme;
    for (const rival of rivals) {
      const { from, to, cost } = rival.crossing;
      const label = question.solved || question.tried.includes(rival) ? String(cost) : "?";
      pen.pill(label, pen.middle(from, to), {
        pixels: pen.labelPixels,
        fill: label === "?" ? activeFill : paper,
        ink,
        rim: active,
      });
    }
  };

  return {
    scene() {
      const text = lessonText().graph;
      const { solved, wrong, latest } = question;
      return {
        board: board.view(run.frame(t), usual(), solved),
        solved,
        wrong,
        task: text.task(pair, rivals.length),
        controls: question.view(
          rivals,
          ({ crossing: { from, to } }) => `${from.height} | ${to.height}`,
          ({ crossing: { from, to } }) => ({ cells: [from, to] }),
        ),
        reply: latest && (solved ? text.right : text.dearer)(latest.crossing),
      };
    },
    draw: (now) => board.draw(run.frame(t), usual(), now, [costs]),
    pick(cell, neighbour) {
      const rival = neighbour && between(rivals, cell, neighbour);
      if (rival) question.answer(rival);
    },
  };
}

/** The next cheapest edge closes a cycle. Any answer shows the way round on the map. @returns {Exercise} */
export function cycle() {
  const run = new LessonRun("kruskal");
  const [skip] = run.all("skip");
  const asked =
    run
      .all("consider")
      .filter(({ t }) => t < skip.t)
      .at(-1)?.t ?? 0;
  const route = run.recording.route(skip.t) ?? new Uint32Array();
  /** @type {Question<"ladder" | "skip">} */
  const question = new Question(/** @type {"ladder" | "skip"} */ (skip.kind));
  const board = mapOrGraph();
  const frame = () => run.frame(question.latest ? skip.t : asked);
  const usual = () => (question.latest ? "map" : "graph");
  /** @type {Layer} */
  const wayRound = (pen, frame) => question.latest && drawRoute(pen, frame, route);

  return {
    scene() {
      const text = lessonText().cycle;
      const { solved, wrong, latest } = question;
      return {
        board: board.view(frame(), usual(), Boolean(latest)),
        solved,
        wrong,
        task: text.task(sides(skip.crossing), skip.crossing.cost),
        controls: question.view(["ladder", "skip"], (answer) => text.answers[answer]),
        reply: latest && (solved ? text.right : text.wasted)(skip.crossing.cost),
      };
    },
    draw: (now) => board.draw(frame(), usual(), now, [wayRound, drawLadders, drawVerdict]),
  };
}
