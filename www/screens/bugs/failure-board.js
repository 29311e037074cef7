// The counterexample on the board, with one of the learner's arrays painted on it.

import { clamp } from "es-toolkit";
/** @import { Misstep, Problem, Sheet } from "#core" */
/** @import { BoardScene, Layer } from "../../ui/board/scene.js" */
import { spotAt, spotsAt } from "../../model/cells.js";
import { latest } from "../../model/latest.js";
import { Replay } from "../../model/replay.js";
import { Board } from "../../ui/board/board.js";
import { box } from "../../ui/board/focus.js";
import { drawGround } from "../../ui/board/ground.js";
import { drawLadders, markLadders } from "../../ui/board/ladders.js";
import { drawGridLines, drawHeights, drawNames, drawOutlines } from "../../ui/board/terrain.js";
import { stateNow, stepping } from "./stepping.js";

export const failureBoard = new Board("board-failed");

const runOn = latest((/** @type {Problem} */ problem) => new Replay(problem));

/** The frame in which every region is found and none is joined. @param {Problem} problem */
function regionsFrame(problem) {
  const run = runOn(problem);
  return run.frame(run.busy ? 0 : (run.recording.phases()[1]?.start ?? run.recording.steps));
}

/** The name and colour of a cell's region. @param {Problem} problem @param {number} cell */
export function regionOf(problem, cell) {
  const [{ recording, t }, { row, col }] = [regionsFrame(problem), spotAt(problem, cell)];
  return recording.place(t, row, col)?.region ?? null;
}

/** A label wears the colour of its first cell's region, unless another has taken that. @param {Problem} problem @param {string[]} labels @param {number} grounds */
function labelColours(problem, labels, grounds) {
  /** @type {Map<string, number>} */
  const colours = new Map();
  const regionColours = labels.map((_, cell) => regionOf(problem, cell)?.colour ?? 0);
  const spare = [...Array(grounds).keys()].filter((colour) => !regionColours.includes(colour));
  const taken = new Set();
  for (const [cell, label] of labels.entries()) {
    if (colours.has(label)) continue;
    const region = regionOf(problem, cell)?.id;
    colours.set(label, (taken.has(region) ? spare.shift() : undefined) ?? regionColours[cell]);
    taken.add(region);
  }
  return colours;
}

/** Cells that the program has not written yet stay plain. @param {Problem} problem @param {Sheet} sheet @returns {Layer} */
const sheetGround =
  (problem, { labels, states }) =>
  (pen) => {
    const plain = pen.theme.regions.length;
    const [first, last, now] = [states[0][1], states[states.length - 1][1], stateNow(states)];
    const colours = labels ? labelColours(problem, last, plain) : undefined;
    for (const [cell, blank] of first.entries()) {
      const written = now && (now[cell] !== blank || (labels && now === last));
      if (!written) pen.fillCell(spotAt(problem, cell), plain);
      else if (colours?.has(now[cell])) pen.fillCell(spotAt(problem, cell), colours.get(now[cell]) ?? plain);
    }
  };

/** @param {Problem} problem @param {Sheet} sheet @returns {Layer} */
const sheetValues =
  (problem, { states }) =>
  (pen) => {
    const [now = [], before] = [stateNow(states), stateNow(states, stepping.step - 1)];
    const changed = [...now.keys()].filter((cell) => before && now[cell] !== before[cell]);
    for (const cell of spotsAt(problem, changed)) box(pen, [cell], pen.theme.active);
    const values = [...now.entries()].map(([cell, text]) => {
      const { row, col } = spotAt(problem, cell);
      return { text, places: [[pen.x(col + 0.76), pen.y(row + 0.19)]] };
    });
    pen.pills(values, { pixels: clamp(pen.size * 0.17, 9, 16), ink: pen.theme.ink, rank: "vital" });
  };

/** @param {Misstep["slip"]} slip */
export const cellsOf = (slip) => ("cells" in slip ? slip.cells : "cell" in slip ? [slip.cell] : []);

/** @param {Problem} problem @param {Misstep} misstep @returns {Layer} */
const slipMarks =
  (problem, { slip }) =>
  (pen) => {
    const cells = spotsAt(problem, cellsOf(slip));
    if (slip.kind === "lacks") markLadders(pen, [{ from: cells[0], to: cells[1], cost: slip.cost }], "refused");
    else if (slip.kind !== "invents") for (const cell of cells) box(pen, [cell], pen.theme.refused);
  };

/** @param {Problem} problem @returns {BoardScene} */
export function failureScene(problem) {
  const [run, study] = [runOn(problem), stepping.followed?.study];
  const sheet = study?.sheets.find(({ name }) => name === stepping.sheet);
  const misstep = study?.misstep && stepping.step >= study.misstep.step ? study.misstep : undefined;
  /** @type {Layer} */
  const rightLadders = (pen) => drawLadders(pen, run.frame(run.recording.steps));
  const layers = [
    drawGround,
    sheet && sheetGround(problem, sheet),
    drawGridLines,
    drawOutlines,
    drawHeights,
    sheet && sheetValues(problem, sheet),
    !run.busy && rightLadders,
    misstep && slipMarks(problem, misstep),
    drawNames,
  ];
  return { frame: regionsFrame(problem), layers: layers.filter((layer) => typeof layer === "function") };
}
