// What pictures and printed figures share: a canvas off the screen, and where the cells go on it.

/** @import { Problem, View } from "#core" */
/** @import { Layout } from "../board/camera.js" */
import { state } from "../state.js";
import { board } from "../views/watch.js";

const MARGIN = 10;
const COLUMN_NUMBERS = 26;

/** @param {number} width @param {number} height @param {number} density @param {string} colour */
export function blankPaper(width, height, density, colour) {
  const canvas = Object.assign(document.createElement("canvas"), { width: width * density, height: height * density });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.scale(density, density);
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  return context;
}

/** @param {Problem} problem @returns {View} */
export const wholeGrid = ({ rows, cols }) => ({ top: 0, left: 0, bottom: rows, right: cols });

/** The cells that the Watch tab's map is zoomed in on, or else all of them. @param {Problem} problem */
export const watchedCells = (problem) =>
  state.tab === "watch" && state.view === "map" && board.camera.zoomed ? board.camera.layout.view : wholeGrid(problem);

/** Fits some cells, and their row and column numbers, in a square. @param {View} view @param {number} side @returns {Layout} */
export function fitCells(view, side) {
  const [rows, cols] = [view.bottom - view.top, view.right - view.left];
  const rowNumbers = MARGIN + 8 + 7 * String(view.bottom - 1).length;
  const [width, height] = [side - MARGIN - rowNumbers, side - MARGIN - COLUMN_NUMBERS];
  const size = Math.min(width / cols, height / rows);
  const [left, top] = [rowNumbers + (width - size * cols) / 2, COLUMN_NUMBERS + (height - size * rows) / 2];
  const area = { left, top, right: left + size * cols, bottom: top + size * rows };
  return { size, x: left - size * view.left, y: top - size * view.top, area, view };
}
