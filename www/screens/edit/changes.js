// Edits of a grid. Each gives a new problem, so that undo can keep the old one.

import { clamp } from "es-toolkit";
/** @import { Problem } from "#core" */
/** @import { Spot } from "../../model/cells.js" */
import { limits } from "#core";

/** @param {Problem} problem @param {Iterable<number>} indices @param {(height: number) => number} change @returns {Problem} */
export function withCells(problem, indices, change) {
  const [cells, { maxCell }] = [new Int32Array(problem.cells), limits()];
  for (const index of indices) cells[index] = clamp(change(cells[index]), -maxCell, maxCell);
  return { ...problem, cells };
}

/** New rows and columns repeat the old edge. @param {Problem} problem @param {{ rows?: number, cols?: number }} size @returns {Problem} */
export function resized(problem, { rows = problem.rows, cols = problem.cols }) {
  const source = (/** @type {number} */ i) =>
    Math.min(Math.floor(i / cols), problem.rows - 1) * problem.cols + Math.min(i % cols, problem.cols - 1);
  return { ...problem, rows, cols, cells: new Int32Array(rows * cols).map((_, i) => problem.cells[source(i)]) };
}

/** The cells that a round brush covers as it moves from one cell to another. @param {Problem} problem @param {Spot} from @param {Spot} to @param {number} size */
export function* swept({ rows, cols }, from, to, size) {
  const reach = size - 1;
  const moves = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  for (let move = 0; move <= moves; move++) {
    const [y, x] = [
      from.row + ((to.row - from.row) * move) / moves,
      from.col + ((to.col - from.col) * move) / moves,
    ].map(Math.round);
    for (let row = Math.max(0, y - reach); row <= Math.min(rows - 1, y + reach); row++) {
      for (let col = Math.max(0, x - reach); col <= Math.min(cols - 1, x + reach); col++) {
        if (Math.hypot(row - y, col - x) <= reach + 0.3) yield row * cols + col;
      }
    }
  }
}
