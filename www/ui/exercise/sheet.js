// The board of an exercise: a small grid in colours of the exercise's choosing, picked on by pointer and keyboard.

/** @import { Problem } from "#core" */
/** @import { BoardView, Layer } from "../board/board.js" */
/** @import { Loaded, Spot } from "../state.js" */
/** @import { Picks } from "./cursor.js" */
import { html } from "lit-html";
import { overview } from "#core";
import { drawAxes } from "../board/axes.js";
import { Board } from "../board/board.js";
import { box } from "../board/focus.js";
import { chipColour } from "../board/palette.js";
import { drawGridLines, drawHeights, drawNames, drawOutlines } from "../board/terrain.js";
import { Recorder } from "../recorder.js";
import { ALL_SPEED_UPS, state, update } from "../state.js";
import { frameOf } from "../views/frame.js";
import { Cursor } from "./cursor.js";

/** How much of its colour a cell keeps when it is dimmed. */
const DIMMED = 0.3;

/**
 * @typedef {object} Picture
 * @property {number[]} colours One for each cell.
 * @property {(cell: number) => boolean} [dimmed]
 * @property {Spot} [unlabelledFrom] The first cell of the first region that has no outline and no name yet.
 * @property {Layer[]} layers
 */

export class Sheet {
  /** A run of Kruskal's method, which has the regions' outlines and names. @type {Loaded | undefined} */
  #loaded;
  /** @type {Picks} */
  #picks = "sides";
  /** What a click would pick. @type {Spot[]} */
  #hovered = [];

  /** @param {string} testId @param {(cell: Spot, neighbour?: Spot) => void} onPick */
  constructor(testId, onPick) {
    this.board = new Board({ testId, onPick });
    this.cursor = new Cursor(this.board, onPick);
    /** @param {PointerEvent} event */
    const hover = (event) => {
      const over = event.type === "pointermove" && event.pointerType !== "touch";
      const cells = over ? this.board.cellsAt(event) : [];
      if (JSON.stringify(cells) !== JSON.stringify(this.#hovered)) update();
      this.#hovered = cells;
    };
    this.board.canvas.addEventListener("pointermove", hover);
    this.board.canvas.addEventListener("pointerleave", hover);
  }

  /** @param {Problem} problem */
  load(problem) {
    this.free();
    const recorder = new Recorder(problem, "kruskal", ALL_SPEED_UPS);
    this.#loaded = { problem, overview: overview(problem), recorder, recording: recorder.recording };
    this.#hovered = [];
    recorder.resume();
  }

  free() {
    this.#loaded?.recorder.free();
    this.#loaded = undefined;
  }

  /** How the core knows a cell. @param {Spot} cell */
  index({ row, col }) {
    return row * (this.#loaded?.problem.cols ?? 0) + col;
  }

  /** @param {number} index @returns {Spot} */
  spot(index) {
    const cols = this.#loaded?.problem.cols ?? 1;
    return { row: Math.floor(index / cols), col: index % cols };
  }

  /** @param {Picks} picks */
  view(picks) {
    if (!this.#loaded) return null;
    this.#picks = picks;
    this.cursor.aim(this.#loaded.problem, picks);
    return this.board.view(frameOf(this.#loaded, 0), html`<div class="cursor">${this.cursor.view()}</div>`);
  }

  /** @param {number} now @param {Picture} picture */
  draw(now, { colours, dimmed, unlabelledFrom: seed, layers }) {
    if (!this.#loaded) return;
    const { recording } = this.#loaded;
    const t = seed ? (recording.timeOfCell(seed.row, seed.col) ?? 1) - 1 : recording.steps;
    const span = { nothing: 0, cells: 1, sides: 2 }[this.#picks];
    /** @type {Layer} */
    const ground = (pen) => {
      for (const [cell, colour] of colours.entries()) {
        pen.context.globalAlpha = dimmed?.(cell) ? DIMMED : 1;
        pen.context.fillStyle = chipColour(state.theme, colour);
        const { row, col } = this.spot(cell);
        pen.context.fillRect(pen.x(col), pen.y(row), pen.size, pen.size);
      }
      pen.context.globalAlpha = 1;
    };
    /** @type {Layer} */
    const hover = (pen) => {
      if (span > 0 && this.#hovered.length >= span) box(pen, this.#hovered.slice(0, span), pen.theme.faint);
    };
    const below = [ground, drawGridLines, drawOutlines, hover, this.cursor.layer, drawHeights, drawNames];
    this.board.draw(frameOf(this.#loaded, t), now, { view: layersOnly, layers: [...below, ...layers] });
  }
}

/** @type {BoardView} */
const layersOnly = {
  draw(pen, frame, { board, layers }) {
    drawAxes(pen);
    pen.withinArea(() => {
      for (const layer of layers) layer(pen, frame, board);
    });
  },
  cellsAt: (board, event) => board.camera.cellsAt(event),
};
