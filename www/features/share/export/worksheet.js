// Worksheets in seeded variants, and their answer key. The grids are the Practise tab's, so all are equally hard.

import { range } from "es-toolkit";
import { html } from "lit-html";
/** @import { Problem } from "#core" */
/** @import { Frame } from "../../../model/replay.js" */
import { practiceGrid } from "#core";
import { exportText } from "../../../i18n/export.js";
import { chipName, number } from "../../../i18n/language.js";
import { sides } from "../../../i18n/phrases.js";
import { latest } from "../../../model/latest.js";
import { Replay } from "../../../model/replay.js";
import { mapWithProgress } from "./job.js";
import { inPages, printedBoard, printPages } from "./print.js";

export const MOST_VARIANTS = 200;
const KEYS_A_PAGE = 3;
const ROWS_A_TABLE = 9;
/** A page holds the rows of this many borders, and a legible grid of this side. */
const [MOST_BORDERS, LONGEST_SIDE] = [30, 12];

/** @typedef {{ level: number, seed: number, variants: number, own?: Problem }} Batch With a grid of its `own`, it has one variant. */

export const fitsWorksheet = latest((/** @type {Problem} */ problem) => {
  if (Math.max(problem.rows, problem.cols) > LONGEST_SIDE) return false;
  const replay = new Replay(problem).finish();
  const { borders } = replay.outcome;
  replay.free();
  return borders <= MOST_BORDERS;
});

/** @param {Frame} frame */
const sortedBorders = ({ recording, replay }) => recording.borders(recording.steps, replay.outcome.borders).rows;

/** Side by side, so that the hardest grid's borders fit on the page. @param {unknown[][]} rows */
function borderTables(rows) {
  const half = rows.length > ROWS_A_TABLE ? Math.ceil(rows.length / 2) : rows.length;
  const table = (/** @type {unknown[][]} */ part) =>
    html`<table>
      <thead><tr>${exportText().columns.map((name) => html`<th>${name}</th>`)}</tr></thead>
      <tbody>${part.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
    </table>`;
  return html`<div class="tables">${table(rows.slice(0, half))}${half < rows.length ? table(rows.slice(half)) : null}</div>`;
}

/** @param {Frame} start @param {string} name */
function question(start, name) {
  const text = exportText();
  const [regions, borders, total] = text.tasks;
  return html`<article class="worksheet">
    <header><h1>${text.title}</h1><p>${name}</p></header>
    <p class="student">${text.student} <span class="blank"></span></p>
    <p>${text.rules(start.problem.height)}</p>
    ${printedBoard(start)}
    <ol>
      <li>${regions}</li>
      <li>${borders} ${borderTables(sortedBorders(start).map(() => ["", "", ""]))}</li>
      <li>${total} <span class="blank"></span></li>
    </ol>
  </article>`;
}

/** @param {Frame} start @param {string} name */
function answer(start, name) {
  const text = exportText();
  const rows = sortedBorders(start).map(({ crossing, state }) => [
    sides(crossing).map(chipName).join("–"),
    crossing.cost,
    state === "ladder" ? html`<b>${text.ladder}</b>` : text.skip,
  ]);
  return html`<section class="key">
    ${printedBoard(start.replay.frame(start.recording.steps))}
    <div>
      <h2>${name}</h2>
      <p>height = ${start.problem.height} · ${text.tasks[2]} <b data-testid="key-cost">${number(start.overview.cost)}</b></p>
      ${borderTables(rows)}
    </div>
  </section>`;
}

/** Null if it was cancelled. @param {Batch} batch @param {typeof question} layOut */
function eachVariant({ level, seed, variants, own }, layOut) {
  const text = exportText();
  return mapWithProgress(range(own ? 1 : variants), (i) => {
    const replay = new Replay(own ?? practiceGrid(level, seed + i)).finish();
    const part = layOut(
      replay.frame(0),
      own ? `${own.rows}×${own.cols}` : text.variant(i + 1, text.levels[level], seed + i),
    );
    replay.free();
    return part;
  });
}

/** @param {Batch} batch */
export async function printWorksheets(batch) {
  const pages = await eachVariant(batch, question);
  if (pages) await printPages(pages);
}

/** @param {Batch} batch */
export async function printAnswerKey(batch) {
  const keys = await eachVariant(batch, answer);
  const { title, answerKey, ties } = exportText();
  const header = html`<header><h1>${title} · ${answerKey}</h1><p>${ties}</p></header>`;
  if (keys) await printPages(inPages(keys, KEYS_A_PAGE, header));
}
