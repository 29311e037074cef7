// Pick edges of the graph one by one, as Kruskal's method does or as Prim's does.

/** @import { BorderRow } from "#core" */
/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { PANELS } from "../panels/panels.js";
import { state, update } from "../state.js";
import { number } from "../text/language.js";
import { lessonText } from "../text/lesson.js";
import { panelText } from "../text/panels.js";
import { sides } from "../text/phrases.js";
import { chip } from "../views/chip.js";
import { BARE_LAYERS, choices, stage } from "./parts.js";
import { pickableGraph } from "./pickable-graph.js";
import { ALL_ROWS, between, LessonRun } from "./runs.js";

/** @param {LessonRun} run */
const costsInOrder = (run) =>
  `${run
    .all("ladder")
    .map(({ crossing }) => number(crossing.cost))
    .join(" + ")} = ${number(run.recording.status(run.recording.steps).spent)}`;

/**
 * The learner picks each of the run's ladders before it is shown.
 * @param {LessonRun} run
 * @param {object} rules
 * @param {number} rules.start The time before the first pick.
 * @param {number} rules.end The time after the last.
 * @param {(ladderTime: number) => BorderRow["crossing"][]} rules.open The edges that the method chooses among.
 * @param {() => { task: unknown, barred?: unknown, extra: (frame: import("../views/frame.js").Frame) => unknown }} rules.words
 * @param {number} [rules.root] The region that is lit until the first pick.
 * @returns {Exercise}
 */
function pickEdges(run, { start, end, open, words, root }) {
  const ladders = run.all("ladder").filter(({ t }) => t <= end);
  const view = pickableGraph();
  let placed = 0;
  /** @type {{ verdict: "right" | "tied" | "taken" | "dearer" | "barred", edge: BorderRow } | undefined} */
  let latest;
  const solved = () => placed === ladders.length;
  // The step after a ladder joins the two groups.
  const time = () => (solved() ? end : placed === 0 ? start : ladders[placed - 1].t + 1);
  const edges = () => run.recording.graph(time()).edges;
  const frame = () => {
    const shown = run.frame(time());
    return placed === 0 && !state.pointer.cells ? { ...shown, pointer: { region: root } } : shown;
  };

  /** @param {BorderRow} edge @param {BorderRow["crossing"]} crossing */
  const crosses = (edge, { from, to }) => between([edge], from, to) !== undefined;

  /** @param {BorderRow} edge */
  function choose(edge) {
    if (solved()) return;
    const next = ladders[placed];
    const turn = ladders.findIndex(({ crossing }) => crosses(edge, crossing));
    if (edge.state === "ladder") latest = { verdict: "taken", edge };
    else if (!open(next.t).some((crossing) => crosses(edge, crossing))) latest = { verdict: "barred", edge };
    else if (edge.crossing.cost > next.crossing.cost) latest = { verdict: "dearer", edge };
    else {
      // The run has its own order for tied edges, so one that it takes later brings the earlier ones with it.
      latest = { verdict: turn > placed ? "tied" : "right", edge };
      placed = Math.max(turn, placed) + 1;
    }
    update();
  }

  return {
    scene() {
      const [text, { task, barred, extra }, shown] = [lessonText().edges, words(), frame()];
      const wrong = latest?.verdict === "dearer" || latest?.verdict === "barred";
      const describe = (/** @type {BorderRow} */ edge) => {
        const [{ from, to, cost }, [a, b]] = [edge.crossing, sides(edge.crossing)];
        const missed = wrong && latest && crosses(edge, latest.edge.crossing);
        return {
          label: html`${chip(a)}${chip(b)} <b>${number(cost)}</b>`,
          mark: /** @type {"right" | "wrong" | false} */ (edge.state === "ladder" ? "right" : missed && "wrong"),
          pointer: { cells: [from, to] },
        };
      };
      return {
        board: stage.view(shown),
        solved: solved(),
        wrong,
        task,
        controls: html`${choices(edges(), describe, choose)}
          <p class="totals"><span>${panelText().spent} <b data-testid="lesson-total">${number(shown.status.spent)}</b></span> <span>${panelText().groups(shown.status.groups)}</span></p>`,
        reply: latest && (latest.verdict === "barred" ? barred : text[latest.verdict](latest.edge.crossing.cost)),
        extra: solved() ? extra(shown) : null,
      };
    },
    draw: (now) => stage.draw(frame(), now, { view, layers: BARE_LAYERS }),
    pick(cell, neighbour) {
      const edge = neighbour && between(edges(), cell, neighbour);
      if (edge) choose(edge);
    },
  };
}

/** Kruskal's ladders, up to the first edge that it skips. */
export function cheapest() {
  const run = new LessonRun("kruskal");
  const [skip] = run.all("skip");
  return pickEdges(run, {
    start: run.all("consider")[0].t - 1,
    end: run.lastBefore("union", skip.t),
    open: (t) => run.borders(t).map(({ crossing }) => crossing),
    words: () => ({
      task: lessonText().cheapest.task,
      extra: (frame) => html`<div class="panels">${PANELS.borders(frame)}</div>`,
    }),
  });
}

export function prim() {
  const [run, kruskal] = [new LessonRun("region-prim"), new LessonRun("kruskal")];
  const [{ t: start, region }] = run.all("start");
  return pickEdges(run, {
    start,
    end: run.recording.steps,
    root: region.id,
    // A ladder comes straight after the pop of its entry.
    open: (t) =>
      run.recording.heap(t - 2, ALL_ROWS).rows.flatMap((row) => (row.state === "stale" ? [] : [row.crossing])),
    words() {
      const text = lessonText().prim;
      const extra = () => html`<dl class="card counters" data-testid="lesson-orders">
        <div><dt>${text.kruskal}</dt><dd>${costsInOrder(kruskal)}</dd></div>
        <div><dt>${text.prim}</dt><dd>${costsInOrder(run)}</dd></div>
      </dl>`;
      return { task: text.task(region), barred: text.barred, extra };
    },
  });
}
