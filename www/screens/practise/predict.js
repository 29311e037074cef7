// Predict: the quiz in play, and its board.

/** @import { Point, Problem, Scene } from "#core" */
/** @import { Pen } from "../board/pen.js" */
/** @import { Spot } from "../state.js" */
import { Prediction } from "#core";
import { box } from "../board/focus.js";
import { clamp } from "../board/pen.js";
import { update } from "../state.js";
import { markCost, markLadders } from "./marks.js";
import { Sheet } from "./sheet.js";

/** On smaller cells the costs would hide the heights. The buttons still have them. */
const COSTS_FROM = 32;

/** @type {Point[]} */
const RIGHT = ["found", "cheapest", "tied", "root", "built", "skipped"];
/** The replies whose numbers are cells to light, and those whose numbers are a route. @type {Point[][]} */
const [LIT, ROUTED] = [
  ["needed", "hintNear", "hintGroup"],
  ["skipped", "cycle"],
];

/** @param {Point} point */
export const toneOf = (point) => (RIGHT.includes(point) ? "right" : point.startsWith("hint") ? "clue" : "wrong");

export class Predictor {
  /** Null until a problem is loaded. @type {Scene | null} */
  scene = null;
  sheet = new Sheet("practice-board", (cell, neighbour) => this.#pick(cell, neighbour));
  /** The cells picked so far for a region. @type {Set<number>} */
  picked = new Set();
  /** Whether the latest pick was a cell, where a border was asked for. */
  missedBorder = false;
  /** @type {Prediction | undefined} */
  #quiz;

  /** @param {Problem} problem @param {boolean} prim */
  load(problem, prim) {
    this.#quiz?.free();
    this.#quiz = new Prediction(problem, prim);
    this.sheet.load(problem);
    this.scene = null;
    this.act(() => {});
  }

  /** @param {(quiz: Prediction) => void} action */
  act(action) {
    if (!this.#quiz) return;
    action(this.#quiz);
    const scene = this.#quiz.scene();
    if (scene.question !== this.scene?.question || scene.region !== this.scene.region) this.picked.clear();
    this.scene = scene;
    this.missedBorder = false;
    update();
  }

  /** @param {Spot} a @param {Spot} b */
  answerBorder(a, b) {
    this.act((quiz) => quiz.answerBorder(this.sheet.index(a), this.sheet.index(b)));
  }

  /** @param {Spot} cell @param {Spot} [neighbour] */
  #pick(cell, neighbour) {
    const { scene, picked } = this;
    const index = this.sheet.index(cell);
    if (scene?.question === "next") {
      if (neighbour) return this.answerBorder(cell, neighbour);
      this.missedBorder = true;
    } else if (scene?.question === "region" && index !== scene.firstCell && !picked.delete(index)) picked.add(index);
    update();
  }

  boardView() {
    const question = this.scene?.question;
    return this.sheet.view(question === "region" ? "cells" : question === "next" ? "sides" : "nothing");
  }

  /** @param {number} now */
  draw(now) {
    const { scene, sheet, picked } = this;
    if (!scene) return;
    const { question, firstCell, reply } = scene;
    const flooding = question === "region";
    const chosen = (/** @type {number} */ cell) => flooding && (cell === firstCell || picked.has(cell));
    sheet.draw(now, {
      colours: scene.colours.map((colour, cell) => (chosen(cell) ? scene.regionColours[scene.region] : colour)),
      dimmed: reply && LIT.includes(reply.point) ? (cell) => !reply.numbers.includes(cell) : undefined,
      unlabelledFrom: flooding ? sheet.spot(firstCell) : undefined,
      layers: [(pen) => this.#drawMarks(pen, scene)],
    });
  }

  /** @param {Pen} pen @param {Scene} scene */
  #drawMarks(pen, { question, firstCell, border, reply, waiting, ladders, skipped }) {
    const { sheet } = this;
    const { theme } = pen;
    if (question === "region") {
      box(pen, [sheet.spot(firstCell)], theme.active);
      // A dot as well as the colour, which a neighbouring region may come close to.
      const dots = new Path2D();
      for (const { row, col } of [...this.picked].map((cell) => sheet.spot(cell)))
        dots.rect(pen.x(col + 0.82), pen.y(row + 0.82), 0.1, 0.1);
      pen.strokeRimmed(dots, theme.ink, clamp(pen.size / 10, 4, 9));
    }
    const [faulted, cheaper] = reply && toneOf(reply.point) === "wrong" ? reply.crossings : [];
    if (border) box(pen, [border.from, border.to], theme.active);
    if (faulted && !border) box(pen, [faulted.from, faulted.to], theme.refused);
    if (cheaper) box(pen, [cheaper.from, cheaper.to], theme.active);
    if (reply?.point === "stray") box(pen, [sheet.spot(reply.numbers[0])], theme.refused);
    if (reply && ROUTED.includes(reply.point)) {
      const route = new Path2D();
      // Off the middle of the cells, to leave their heights readable.
      for (const { row, col } of reply.numbers.map((cell) => sheet.spot(cell)))
        route.lineTo(pen.x(col + 0.72), pen.y(row + 0.74));
      pen.strokeRimmed(route, theme.pointed, clamp(pen.size / 18, 2, 4.5));
    }
    markLadders(pen, ladders, "ladder");
    for (const span of question === "done" || pen.size < COSTS_FROM ? [] : waiting) markCost(pen, span);
    for (const span of skipped) markCost(pen, span, "faint", "× ");
    if (faulted && !border) markCost(pen, faulted, "refused");
    for (const span of [border, cheaper]) if (span) markCost(pen, span, "active");
  }
}
