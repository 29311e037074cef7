// Where a picture of the grid lies on its canvas. All lengths are in pixels, unless they are said to be in cells.

/** @import { View } from "#core" */
/** @import { Grid, Spot } from "../../model/cells.js" */
import { clamp } from "es-toolkit";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area */

/**
 * @typedef {object} Vantage From where a board is seen.
 * @property {number} zoom 1 shows the whole grid.
 * @property {number} x The point in the middle of the view, as a fraction of the picture's width.
 * @property {number} y
 * @property {number} turns The relief's quarter turns, clockwise.
 */

/**
 * @typedef {object} Subject A picture to be fitted into an area.
 * @property {Area} area
 * @property {number[]} extent Its width and height, in cells.
 * @property {number} largest A cell's largest side before any zoom.
 * @property {(cell: Spot) => number[]} locate The middle of a cell, as fractions of the extent.
 */

/**
 * @typedef {object} Layout
 * @property {number} size The side of a cell.
 * @property {number} x The picture's left edge.
 * @property {number} y Its top edge.
 * @property {Area} area Where cells may be drawn.
 * @property {View} view The cells that are at least partly in the area.
 */

/** @type {Vantage} */
export const WHOLE_GRID = { zoom: 1, x: 0.5, y: 0.5, turns: 0 };
export const LARGEST_CELL = 130;
const PADDING = 10;
const COLUMN_NUMBERS = 26;
/** A phone's canvas has less padding. */
const NARROW = 420;
/** This far from the middle of a cell, in cells, the pointer is on its side. */
const SIDE_FROM = 0.22;

/** A picture smaller than its area is centred, and a larger one leaves no gap. @param {Subject} subject @param {Vantage} vantage */
export function fitSubject({ area: { left, top, right, bottom }, extent: [across, down], largest }, { zoom, x, y }) {
  const size = zoom * Math.max(0.01, Math.min((right - left) / across, (bottom - top) / down, largest));
  /** @param {number} from @param {number} to @param {number} length @param {number} fraction */
  const edge = (from, to, length, fraction) => {
    const slack = Math.max(0, length - (to - from)) / 2;
    return (from + to - length) / 2 + clamp((0.5 - fraction) * length, -slack, slack);
  };
  return { size, x: edge(left, right, across * size, x), y: edge(top, bottom, down * size, y) };
}

/** The map, with room for the row and column numbers. @param {Grid} grid @param {{ width: number, height: number }} canvas @returns {Subject} */
export function mapSubject({ rows, cols }, { width, height }) {
  const [padding, top] = width < NARROW ? [5, 22] : [PADDING, COLUMN_NUMBERS];
  const left = padding + 8 + 7 * String(rows - 1).length;
  return {
    area: { left, top, right: width - padding, bottom: height - padding },
    extent: [cols, rows],
    largest: LARGEST_CELL,
    locate: ({ row, col }) => [(col + 0.5) / cols, (row + 0.5) / rows],
  };
}

/** @param {Subject} map @param {Vantage} vantage @returns {Layout} */
export function layOutMap(map, vantage) {
  const [{ size, x, y }, { area }, [cols, rows]] = [fitSubject(map, vantage), map, map.extent];
  const view = {
    top: Math.max(0, Math.floor((area.top - y) / size)),
    left: Math.max(0, Math.floor((area.left - x) / size)),
    bottom: clamp(Math.ceil((area.bottom - y) / size), 0, rows),
    right: clamp(Math.ceil((area.right - x) / size), 0, cols),
  };
  return { size, x, y, area, view };
}

/** A side belongs to its upper or left cell, which may lie just out of view. @param {View} view */
export const widened = (view) => ({ ...view, top: Math.max(0, view.top - 1), left: Math.max(0, view.left - 1) });

/** @param {View} view @param {Spot} cell */
export const inView = ({ top, left, bottom, right }, { row, col }) =>
  row >= top && row < bottom && col >= left && col < right;

/** The cell at a point of the map, and its neighbour if the point is near their side. @param {Layout} layout @param {number[]} point */
export function cellsOnMap({ size, x, y, view }, point) {
  const [across, down] = [(point[0] - x) / size, (point[1] - y) / size];
  const cell = { row: Math.floor(down), col: Math.floor(across) };
  const [dy, dx] = [down - cell.row - 0.5, across - cell.col - 0.5];
  const beside =
    Math.abs(dx) > Math.abs(dy)
      ? { ...cell, col: cell.col + Math.sign(dx) }
      : { ...cell, row: cell.row + Math.sign(dy) };
  if (!inView(view, cell)) return [];
  return Math.max(Math.abs(dx), Math.abs(dy)) > SIDE_FROM && inView(view, beside) ? [cell, beside] : [cell];
}
