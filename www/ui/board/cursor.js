// Picks cells and borders on a board by keyboard: the arrows move, and Enter or Space picks.

/** @import { Problem } from "#core" */
/** @import { Board, Layer } from "../board/board.js" */
/** @import { Spot } from "../state.js" */
import { html } from "lit-html";
import { box } from "../board/focus.js";
import { clamp } from "../board/pen.js";
import { update } from "../state.js";
import { cursorText } from "../text/practise-build.js";

/** @typedef {"nothing" | "cells" | "sides"} Picks With sides, it stops on cells and on the sides between them. */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Cursor {
  #board;
  #onPick;
  #options;
  /** @type {Problem} */
  #problem = { rows: 1, cols: 1, cells: [0], height: 0 };
  /** @type {Picks} */
  #picks = "cells";
  /** In half cells: an odd row or column is the side between two cells. At most one is odd. */
  #at = [0, 0];

  /**
   * Makes the board's canvas a stop for the Tab key.
   * @param {Board} board @param {(cell: Spot, neighbour?: Spot) => void} onPick
   * @param {{ takes?: (event: KeyboardEvent) => boolean, onMove?: () => void }} [options] A key that it does not take
   *   is left to the page.
   */
  constructor(board, onPick, options = {}) {
    this.#options = options;
    this.#board = board;
    this.#onPick = onPick;
    const { canvas } = board;
    Object.assign(canvas, { tabIndex: 0, role: "application" });
    canvas.addEventListener("keydown", (event) => this.#press(event));
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => update());
    canvas.addEventListener("pointerdown", () => delete canvas.dataset.keyed);
  }

  /** Call it before each render. @param {Problem} problem @param {Picks} picks */
  aim(problem, picks) {
    if (problem.rows !== this.#problem.rows || problem.cols !== this.#problem.cols) this.#at = [0, 0];
    this.#problem = problem;
    this.#picks = picks;
    if (picks === "cells") this.#at = this.#at.map((half) => half & ~1);
  }

  /** The cell that it is on, or the two on either side of it. @returns {Spot[]} */
  get cells() {
    const [y, x] = this.#at;
    const cell = { row: y >> 1, col: x >> 1 };
    return (y | x) & 1 ? [cell, { row: (y + 1) >> 1, col: (x + 1) >> 1 }] : [cell];
  }

  /** It stays out of the way of those who use a pointer. */
  get shown() {
    return this.#picks !== "nothing" && this.#board.canvas.matches(":focus-visible, [data-keyed]:focus");
  }

  /** @type {Layer} */
  layer = (pen) => {
    if (this.shown) box(pen, this.cells, pen.theme.pointed);
  };

  /** Says which keys work and, to a screen reader, where the cursor is. */
  view() {
    const { cols, cells } = this.#problem;
    const text = cursorText();
    const places = this.cells.map(({ row, col }) => text.cell(row, col, cells[row * cols + col]));
    return html`<p class="hint cursor-keys">${this.shown ? text.keys[this.#picks] : null}</p>
      <p class="unseen cursor-place" aria-live="polite">${this.shown ? places.join(" – ") : null}</p>`;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || event.key === "Enter" || event.key === " "))
      return;
    if (this.#options.takes?.(event) === false) return;
    event.preventDefault();
    const [cell, neighbour] = this.cells;
    if (arrow) this.#move(arrow);
    else if (this.shown) this.#onPick(cell, neighbour);
    this.#board.canvas.dataset.keyed = "";
    update();
  }

  /** Along a side it slides to the next side, so it never lands on a corner. @param {number[]} arrow */
  #move(arrow) {
    const ends = [this.#problem.rows, this.#problem.cols].map((count) => 2 * (count - 1));
    this.#at = this.#at.map((half, axis) => {
      const stride = this.#picks !== "cells" && this.#at[1 - axis] % 2 === 0 ? 1 : 2;
      return clamp(half + arrow[axis] * stride, 0, ends[axis]);
    });
    if (this.#board.camera.zoomed) this.#board.camera.keepInView(this.cells[0]);
    this.#options.onMove?.();
  }
}
