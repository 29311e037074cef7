// "Why did it time out?": every method's counted work against the side of the grid.

import { html } from "lit-html";
/** @import { Curves, Terrain } from "#core" */
/** @import { Plot } from "../../ui/widgets/chart.js" */
/** @import uPlot from "uplot" */
import { compareText } from "../../i18n/compare.js";
import { methodText } from "../../i18n/methods.js";
import { surveyOf } from "../../model/survey.js";
import { pageTheme } from "../../ui/theme.js";
import { axis, Chart, compact } from "../../ui/widgets/chart.js";

const PYTHON_LIMIT = 1000;
const LINE_COLOURS = ["#1f77d0", "#12a3b8", "#d92b3a", "#e07b00", "#2f9e44", "#8a9a12", "#9256d9", "#d6479f"];
const SIDE_MARKS = [4, 10, 30, 100, 300];

const [workChart, depthChart] = [new Chart(), new Chart()];

/** @param {number} i */
const lineColour = (i) => LINE_COLOURS[i % LINE_COLOURS.length];

/** @param {string} colour @param {unknown} name @param {string} [value] */
const legendRow = (colour, name, value) => html`<li><i style="background:${colour}"></i>${name} <b>${value}</b></li>`;

/** @param {unknown} controls @param {Terrain} terrain */
export function growthView(controls, terrain) {
  const [text, { curves }] = [compareText(), surveyOf(terrain)];
  const { sides, series, depths, progress } = curves;
  const done = progress === 1;
  const last = sides.length - 1;
  const ranked = series.map((line, i) => ({ ...line, i })).sort((a, b) => (done ? b.work[last] - a.work[last] : 0));
  const legend = ranked.map(({ method, work, measured, i }) => {
    const value = done ? compact(work[last]) : "";
    const about = done && measured <= last ? text.about(value) : value;
    return legendRow(lineColour(i), methodText().about[method].name, about);
  });
  return html`<main class="compare growth">
    <div class="compare-head">
      ${controls}
      ${done ? null : html`<progress value=${progress} aria-label=${text.measuring}></progress> <p class="hint">${text.measuring}</p>`}
    </div>
    <section class="card chart-card" data-testid="work-chart">
      <h2>${text.workChart}</h2>
      ${workChart.view(text.workChart, [terrain, progress], () => workPlot(curves))}
      <h3>${text.atLargest}</h3>
      <ul class="legend">${legend}</ul>
      <p class="hint">${text.workLesson} ${series.some(({ work, measured }) => work.length > measured) ? text.estimated : null}</p>
    </section>
    <section class="card chart-card" data-testid="depth-chart">
      <h2>${text.depthChart}</h2>
      ${depthChart.view(text.depthChart, [terrain, progress], () => depthPlot(curves))}
      <h3>${text.atLargest}</h3>
      <ul class="legend">
        ${legendRow(lineColour(0), text.depth, done ? compact(depths[last]) : "")}
        ${legendRow(pageTheme().refused, text.pythonLimit, compact(PYTHON_LIMIT))}
      </ul>
      <p class="hint">${done ? text.depthLesson(sides[depths.findIndex((depth) => depth > PYTHON_LIMIT)]) : null}</p>
    </section>
  </main>`;
}

/** @param {number[]} sides @param {uPlot.Series[]} lines @param {[number, number]} exponents */
function logLog(sides, lines, [low, high]) {
  const powers = Array.from({ length: high - low + 1 }, (_, i) => 10 ** (low + i));
  const all = (/** @type {uPlot} */ _, /** @type {number[]} */ splits) => splits;
  return {
    scales: {
      x: /** @type {uPlot.Scale} */ ({ time: false, distr: 3, range: () => [sides[0], sides[sides.length - 1]] }),
      y: /** @type {uPlot.Scale} */ ({ distr: 3, range: () => [10 ** low, 10 ** high] }),
    },
    axes: [
      axis({ label: "N", labelSize: 14, size: 30, splits: SIDE_MARKS, filter: all }),
      axis({ splits: powers, filter: all, size: 60 }),
    ],
    series: [{}, ...lines.map((line) => ({ width: 2, points: { show: false }, ...line }))],
  };
}

/** A value for each side, with gaps outside a range. @param {number[]} sides @param {number[]} values */
const part = (sides, values, from = 0, to = Infinity) =>
  sides.map((_, i) => (i >= from && i < to ? (values[i] ?? null) : null));

/** @param {Curves} curves @returns {Plot} */
function workPlot({ sides, series }) {
  const lines = series.flatMap((_, i) => [{ stroke: lineColour(i) }, { stroke: lineColour(i), dash: [6, 6] }]);
  const data = series.flatMap(({ work, measured }) => [
    part(sides, work, 0, measured),
    part(sides, work, measured - 1),
  ]);
  const highest = Math.max(1e7, ...series.flatMap(({ work }) => work));
  return [logLog(sides, lines, [1, Math.ceil(Math.log10(highest))]), [sides, ...data]];
}

/** @param {Curves} curves @returns {Plot} */
const depthPlot = ({ sides, depths }) => [
  logLog(sides, [{ stroke: lineColour(0) }, { stroke: pageTheme().refused }], [0, 5]),
  [sides, part(sides, depths), sides.map(() => PYTHON_LIMIT)],
];
