// The board: its element, the pointer on it, and the order of its layers.

/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { iconButton } from "../views/icons.js";
import { drawAxes } from "./axes.js";
import { Camera } from "./camera.js";
import { drawFocus, drawPointer, drawQueue, drawVerdict } from "./focus.js";
import { Ground } from "./ground.js";
import { drawBorderCosts, drawLadders } from "./ladders.js";
import { THEMES } from "./palette.js";
import { Pen } from "./pen.js";
import { drawGridLines, drawHeights, drawNames, drawOutlines } from "./terrain.js";

const ZOOM_STEP = 2;

const canvas = document.createElement("canvas");
canvas.dataset.testid = "board";
canvas.role = "img";
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const camera = new Camera(canvas, () => update());
const ground = new Ground();

/** @param {PointerEvent} event */
function point(event) {
  const cell = camera.cellAt(event);
  if (cell?.row !== state.pointer.cell?.row || cell?.col !== state.pointer.cell?.col) update({ pointer: { cell } });
}
canvas.addEventListener("pointermove", point);
canvas.addEventListener("pointerdown", point);
canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && update({ pointer: {} }));

/** @param {Frame} frame */
export function boardView({ problem }) {
  const text = controlText();
  canvas.ariaLabel = text.board(problem.rows, problem.cols);
  return html`<section class="card board" ?data-zoomed=${camera.zoomed}>
    ${canvas}
    <div class="board-tools">
      ${iconButton("fit", text.zoomFit, () => camera.showAll())}
      ${iconButton("minus", text.zoomOut, () => camera.zoomBy(1 / ZOOM_STEP))}
      ${iconButton("plus", text.zoomIn, () => camera.zoomBy(ZOOM_STEP))}
    </div>
  </section>`;
}

/** @param {Frame} frame @param {number} now */
export function drawBoard(frame, now) {
  camera.fit(frame.problem);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth + 1, canvas.clientHeight + 1);

  const pen = new Pen(context, camera.layout, THEMES[state.theme]);
  // Lets a test or a script find a cell on the canvas.
  canvas.dataset.layout = `${pen.x(0)} ${pen.y(0)} ${pen.size}`;
  drawAxes(pen);
  pen.withinArea(() => {
    if (ground.draw(pen, frame, state.theme, now)) update();
    const layers = [drawGridLines, drawOutlines, drawQueue, drawFocus, drawHeights, drawNames];
    for (const layer of [...layers, drawBorderCosts, drawLadders, drawVerdict, drawPointer]) layer(pen, frame);
  });
}
