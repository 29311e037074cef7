// The height controls, and the chart of what every height would cost.

/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import uPlot from "uplot";
import { THEMES } from "../board/palette.js";
import { reportErrors } from "../notices.js";
import { setHeight } from "../run.js";
import { state, update } from "../state.js";
import { sweepOf } from "../sweep.js";
import { currentTab } from "../tabs.js";
import { controlText } from "../text/controls.js";
import { axis, Chart } from "./chart.js";
import { icon } from "./icons.js";
import { menu } from "./menu.js";

const MOST_POINTS = 300;

const chart = new Chart();

/** @param {number} height */
function commit(height) {
  update({ draggedHeight: null });
  if (height !== state.loaded.problem.height) setHeight(height);
}

/** @param {{ target: HTMLInputElement }} event */
function change({ target }) {
  if (target.value !== "") reportErrors(() => commit(target.valueAsNumber));
  target.value = String(state.loaded.problem.height);
}

/** @param {Frame} frame */
export function heightControl({ problem, overview: { low, high } }) {
  const text = controlText();
  const height = state.draggedHeight ?? problem.height;
  const drag = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    update({ draggedHeight: target.valueAsNumber, playing: false });
  // A drag that ends where it began sends no change.
  const release = () => state.draggedHeight !== null && commit(state.draggedHeight);
  chart.element.ariaLabel = text.sweep;
  const sweep = html`<div class="sweep" data-testid="sweep">${chart.element}<p class="hint">${text.sweepHint}</p></div>`;
  return html`<div class="height">
    <label for="height">${text.height} <span>(height)</span></label>
    <input type="range" aria-label=${text.height} min="0" max=${Math.max(high - low, problem.height, 1)} .value=${live(String(height))}
      @input=${drag} @change=${release} @pointerup=${release} @pointercancel=${release} @blur=${release} />
    <input type="number" id="height" min="0" style="--digits:${String(height).length}" .value=${String(height)} @change=${change} />
    ${currentTab().hidesAnswer?.() ? null : menu(html`${icon("chart")}<span class="unseen">${text.sweep}</span>`, sweep)}
  </div>`;
}

/** Runs after each render. */
export function drawSweepChart() {
  if (!chart.element.closest("details")?.open || !chart.element.isConnected) return;
  const { problem } = state.loaded;
  const current = state.draggedHeight ?? problem.height;
  chart.draw([problem.cells, current], () => {
    const [text, theme, sweep] = [controlText(), THEMES[state.theme], sweepOf(problem)];
    const last = Math.min(2e9, Math.max(Math.ceil(sweep.steepest() * 1.05), 4));
    const count = Math.min(last, MOST_POINTS);
    const heights = Array.from({ length: count + 1 }, (_, i) => Math.round((i * last) / count));
    const solutions = sweep.solutions(Uint32Array.from(heights));
    const line = { width: 2, points: { show: false }, paths: uPlot.paths.stepped?.({ align: 1 }) };
    const fromZero = /** @type {uPlot.Scale} */ ({ range: (_, _least, most) => [0, Math.max(2, most * 1.05)] });
    const wholeSteps = {
      incrs: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].flatMap((power) =>
        [1, 2, 5].map((lead) => lead * 10 ** power),
      ),
    };
    /** @param {uPlot} plot */
    const ready = (plot) => {
      const mark = Object.assign(document.createElement("i"), { className: "sweep-mark" });
      mark.style.left = `${100 * Math.min(1, current / last)}%`;
      plot.over.append(mark);
      plot.over.addEventListener("click", ({ offsetX }) =>
        commit(Math.max(0, Math.round(plot.posToVal(offsetX, "x")))),
      );
    };
    const options = {
      scales: { x: { time: false }, cost: fromZero, regions: fromZero },
      axes: [
        axis({ ...wholeSteps, label: "height", labelSize: 14, size: 30 }),
        axis({ ...wholeSteps, scale: "cost", label: text.minimumCost, labelSize: 16, stroke: theme.active }),
        axis({
          ...wholeSteps,
          scale: "regions",
          label: text.regions,
          labelSize: 16,
          stroke: theme.pointed,
          side: 1,
          grid: { show: false },
        }),
      ],
      series: [
        {},
        { ...line, scale: "cost", stroke: theme.active },
        { ...line, scale: "regions", stroke: theme.pointed, dash: [5, 3] },
      ],
      hooks: { ready: [ready] },
    };
    return [options, [heights, solutions.map(({ cost }) => cost), solutions.map(({ regions }) => regions)]];
  });
}
