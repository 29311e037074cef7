// Where the grid is on the canvas: pan, zoom, and the size of the screen's pixels.

/** @import { Problem, View } from "#core" */
/** @import { Spot } from "../state.js" */
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";

/**
 * @typedef {object} Layout All in CSS pixels.
 * @property {number} size The side of a cell.
 * @property {number} x The grid's left edge.
 * @property {number} y The grid's top edge.
 * @property {{ left: number, top: number, right: number, bottom: number }} area Where cells may be drawn.
 * @property {View} view The cells that are at least partly in the area.
 */

const LARGEST_CELL = 130;
const READABLE_CELL = 44;
/** This far from the middle of a cell, in cells, the pointer is on its side. */
const SIDE_FROM = 0.22;
const PADDING = 10;
const COLUMN_NUMBERS = 26;

export class Camera {
  /** Off while a drag has another use. */
  dragPans = true;
  #canvas;
  #zoom = /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */ (zoom());
  #shape = "";
  /** The layout when the whole grid is shown. */
  #fitted = { size: 1, x: 0, y: 0, area: { left: 0, top: 0, right: 0, bottom: 0 }, rows: 1, cols: 1 };

  /** @param {HTMLCanvasElement} canvas @param {() => void} onChange */
  constructor(canvas, onChange) {
    this.#canvas = canvas;
    this.#zoom
      .on("zoom", onChange)
      .clickDistance(4)
      .filter((/** @type {MouseEvent & Partial<TouchEvent>} */ event) => {
        // With the whole grid in view there is nothing to pan, so one finger scrolls the page.
        return event.touches
          ? event.touches.length > 1 || (this.zoomed && this.dragPans)
          : event.type === "wheel" || (this.dragPans && !event.button);
      });
    select(canvas).call(this.#zoom).on("dblclick.zoom", null);
    new ResizeObserver(onChange).observe(canvas);
    const watchDensity = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, { once: true });
      onChange();
    };
    watchDensity();
  }

  get zoomed() {
    return zoomTransform(this.#canvas).k > 1;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#zoom.scaleBy(select(this.#canvas), factor);
  }

  showAll() {
    this.#zoom.transform(select(this.#canvas), zoomIdentity);
  }

  /** Fits the grid to the canvas. A grid of a new size is shown whole. @param {Problem} problem */
  fit({ rows, cols }) {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const shape = `${rows} ${cols} ${width} ${height}`;
    if (shape === this.#shape) return;
    const left = PADDING + 8 + 7 * String(rows - 1).length;
    const area = { left, top: COLUMN_NUMBERS, right: width - PADDING, bottom: height - PADDING };
    const size = Math.max(0.01, Math.min((area.right - left) / cols, (area.bottom - area.top) / rows, LARGEST_CELL));
    const x = (left + area.right - size * cols) / 2;
    const y = (area.top + area.bottom - size * rows) / 2;
    const sameGrid = rows === this.#fitted.rows && cols === this.#fitted.cols;
    this.#shape = shape;
    this.#fitted = { size, x, y, area, rows, cols };
    // biome-ignore format: corners as pairs
    this.#zoom
      .scaleExtent([1, Math.max(2, LARGEST_CELL / size)])
      .extent([[left, area.top], [area.right, area.bottom]])
      .translateExtent([[x, y], [x + size * cols, y + size * rows]]);
    if (sameGrid) this.zoomBy(1);
    else this.showAll();
  }

  /** @returns {Layout} */
  get layout() {
    const { area, rows, cols } = this.#fitted;
    const transform = zoomTransform(this.#canvas);
    const size = this.#fitted.size * transform.k;
    const [x, y] = transform.apply([this.#fitted.x, this.#fitted.y]);
    const view = {
      top: Math.max(0, Math.floor((area.top - y) / size)),
      left: Math.max(0, Math.floor((area.left - x) / size)),
      bottom: Math.max(0, Math.min(rows, Math.ceil((area.bottom - y) / size))),
      right: Math.max(0, Math.min(cols, Math.ceil((area.right - x) / size))),
    };
    return { size, x, y, area, view };
  }

  /** Puts a cell in the middle, zooming in if it would be too small to read. @param {Spot} cell */
  centreOn({ row, col }) {
    const { x, y, size } = this.#fitted;
    if (this.layout.size < READABLE_CELL) this.#zoom.scaleTo(select(this.#canvas), READABLE_CELL / size);
    this.#zoom.translateTo(select(this.#canvas), x + (col + 0.5) * size, y + (row + 0.5) * size);
  }

  /** Moves only when the cell nears the edge of the view, so that the eye can rest. @param {Spot | undefined} cell */
  keepInView(cell) {
    const { top, left, bottom, right } = this.layout.view;
    const near = (/** @type {number} */ at, /** @type {number} */ from, /** @type {number} */ to) =>
      at < from + 2 || at >= to - 2;
    if (!cell || !(near(cell.row, top, bottom) || near(cell.col, left, right))) return;
    const { x, y, size } = this.#fitted;
    this.#zoom.translateTo(select(this.#canvas), x + (cell.col + 0.5) * size, y + (cell.row + 0.5) * size);
  }

  /** The cell under the pointer, and its neighbour if the pointer is near their side. @param {MouseEvent} event @returns {Spot[]} */
  cellsAt({ offsetX, offsetY }) {
    const { size, x, y, view } = this.layout;
    const [down, across] = [(offsetY - y) / size, (offsetX - x) / size];
    const cell = { row: Math.floor(down), col: Math.floor(across) };
    const [dy, dx] = [down - cell.row - 0.5, across - cell.col - 0.5];
    const beside =
      Math.abs(dx) > Math.abs(dy)
        ? { ...cell, col: cell.col + Math.sign(dx) }
        : { ...cell, row: cell.row + Math.sign(dy) };
    const inView = (/** @type {Spot} */ { row, col }) =>
      row >= view.top && row < view.bottom && col >= view.left && col < view.right;
    if (!inView(cell)) return [];
    return Math.max(Math.abs(dx), Math.abs(dy)) > SIDE_FROM && inView(beside) ? [cell, beside] : [cell];
  }
}
