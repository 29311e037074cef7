// A board: its canvas, the pointer on it, and which view it draws.

/** @import { Spot } from "../state.js" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { redraw, state } from "../state.js";
import { controlText } from "../text/controls.js";
import { Camera } from "./camera.js";
import { focusedCells } from "./focus.js";
import { Ground } from "./ground.js";
import { MAP_LAYERS, mapView } from "./map.js";
import { THEMES } from "./palette.js";
import { Pen } from "./pen.js";

/** @typedef {(pen: Pen, frame: Frame, board: Board) => void} Layer */

/**
 * @typedef {object} BoardView A way to draw the grid.
 * @property {(pen: Pen, frame: Frame, scene: { board: Board, layers: Layer[], now: number }) => void} draw
 * @property {(board: Board, event: MouseEvent) => Spot[]} cellsAt The cell under the pointer, if any, and then its
 *   neighbour if the pointer is on the side between them.
 * @property {(frame: Frame) => string | null} [refusal] Why it cannot show this grid.
 * @property {() => unknown} [tools] Its own buttons.
 */

export class Board {
  canvas = document.createElement("canvas");
  camera = new Camera(this.canvas, redraw);
  ground = new Ground();
  /** What goes with the canvas wherever it is shown. @type {((frame: Frame) => unknown) | undefined} */
  caption;
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #view = mapView;
  #pointed = "";
  #followedAt = -1;

  /**
   * @param {object} options
   * @param {string} options.testId
   * @param {(cell?: Spot) => void} [options.onPoint] The pointer has moved to another cell, or off the grid.
   * @param {(cell: Spot, neighbour?: Spot) => void} [options.onPick] A click or a tap.
   */
  constructor({ testId, onPoint, onPick }) {
    const { canvas } = this;
    canvas.dataset.testid = testId;
    canvas.role = "img";
    /** @param {Spot} [cell] */
    const point = (cell) => {
      const key = cell ? `${cell.row} ${cell.col}` : "";
      if (key !== this.#pointed) onPoint?.(cell);
      this.#pointed = key;
    };
    canvas.addEventListener("pointermove", (event) => point(this.cellsAt(event)[0]));
    canvas.addEventListener("pointerleave", () => point());
    canvas.addEventListener("click", (event) => {
      const [cell, neighbour] = this.cellsAt(event);
      if (cell) onPick?.(cell, neighbour);
    });
  }

  /** @param {MouseEvent} event */
  cellsAt(event) {
    return this.#view.cellsAt(this, event);
  }

  /** @param {Frame} frame @param {unknown} [tools] */
  view(frame, tools) {
    this.canvas.ariaLabel = controlText().board(frame.problem.rows, frame.problem.cols);
    return html`<section class="card board">${this.canvas} ${tools} ${this.caption?.(frame)}</section>`;
  }

  /**
   * @param {Frame} frame @param {number} now
   * @param {{ view?: BoardView, layers?: Layer[], follow?: boolean }} [options]
   */
  draw(frame, now, { view = mapView, layers = MAP_LAYERS, follow = false } = {}) {
    const { canvas, camera } = this;
    camera.fit(frame.problem);
    if (follow && frame.t !== this.#followedAt) camera.keepInView(focusedCells(frame)[0]);
    this.#followedAt = follow ? frame.t : -1;

    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.#context.clearRect(0, 0, canvas.clientWidth + 1, canvas.clientHeight + 1);

    const pen = new Pen(this.#context, camera.layout, THEMES[state.theme]);
    // Lets a test or a script find a cell on the canvas.
    canvas.dataset.layout = `${pen.x(0)} ${pen.y(0)} ${pen.size}`;
    canvas.toggleAttribute("data-zoomed", camera.zoomed);
    this.#view = view.refusal?.(frame) ? mapView : view;
    this.#view.draw(pen, frame, { board: this, layers, now });
  }
}
