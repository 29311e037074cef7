// The editor's board: typing into a cell, and the brush.

/** @import { Problem } from "#core" */
/** @import { Spot } from "../state.js" */
import { html } from "lit-html";
import { Board } from "../board/board.js";
import { box } from "../board/focus.js";
import { resultView } from "../board/result.js";
import { changeGrid } from "../input/history.js";
import { reportErrors } from "../notices.js";
import { state, update } from "../state.js";
import { editText } from "../text/edit.js";
import { MAX_CELL, swept, withCells } from "./changes.js";

/** Below this cell size the field would hide its neighbours, so picking a cell zooms in. */
const TYPEABLE_CELL = 30;

export const editor = {
  /** @type {"type" | "raise" | "lower"} */
  tool: "type",
  amount: 5,
  brush: 1,
  cell: { row: 0, col: 0 },
};

/** A stroke changes each cell once, and is one step of undo. @type {{ draft: Problem, last: Spot, touched: Set<number> } | null} */
let stroke = null;
/** What the field shows, so that it is rewritten only when that changes. */
let shown = /** @type {unknown[]} */ ([]);
let wantsFocus = false;

const field = Object.assign(document.createElement("input"), {
  type: "number",
  required: true,
  className: "cell-field",
  min: -MAX_CELL,
  max: MAX_CELL,
});

export const board = new Board({ testId: "board", onPick: (cell) => editor.tool === "type" && select(cell) });

export const draft = () => stroke?.draft ?? state.loaded.problem;

/** The chosen cell, kept on the grid however that has changed. */
function chosen() {
  const { rows, cols } = draft();
  const [row, col] = [Math.min(editor.cell.row, rows - 1), Math.min(editor.cell.col, cols - 1)];
  return { row, col, index: row * cols + col };
}

/** @param {Spot} cell */
export function select({ row, col }) {
  editor.cell = { row: Math.max(0, row), col: Math.max(0, col) };
  if (board.camera.zoomed || board.camera.layout.size >= TYPEABLE_CELL) board.camera.keepInView(chosen());
  else board.camera.centreOn(chosen());
  wantsFocus = true;
  update();
}

/** Says whether the field holds a height. */
function commitField() {
  if (!field.reportValidity()) return false;
  const { index } = chosen();
  if (field.valueAsNumber !== draft().cells[index]) changeGrid(withCells(draft(), [index], () => field.valueAsNumber));
  return true;
}

field.addEventListener("change", commitField);
field.addEventListener("keydown", (event) => {
  const { row, col, index } = chosen();
  const { cols, cells } = draft();
  const next = (index + 1) % cells.length;
  /** @type {Record<string, number[] | undefined>} */
  const moves = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    Enter: [Math.floor(next / cols), next % cols],
  };
  const to = moves[event.key];
  if (!to) return;
  event.preventDefault();
  if (!commitField()) return;
  select({ row: to[0], col: to[1] });
  // The next keystroke may come before the next frame.
  syncField();
});

/** @param {PointerEvent} event */
function paint(event) {
  const [cell] = board.cellsAt(event);
  if (!stroke || !cell) return;
  const { touched } = stroke;
  const fresh = new Set(
    [...swept(stroke.draft, stroke.last, cell, editor.brush)].filter((index) => !touched.has(index)),
  );
  for (const index of fresh) touched.add(index);
  const rise = editor.tool === "raise" ? editor.amount : -editor.amount;
  stroke = {
    touched,
    last: cell,
    draft: fresh.size > 0 ? withCells(stroke.draft, fresh, (height) => height + rise) : stroke.draft,
  };
  update();
}

board.canvas.addEventListener("pointerdown", (event) => {
  const [cell] = board.cellsAt(event);
  // A second finger means a pinch, not a stroke.
  stroke =
    editor.tool !== "type" && cell && event.isPrimary && event.button === 0
      ? { draft: state.loaded.problem, last: cell, touched: new Set() }
      : null;
  if (stroke) board.canvas.setPointerCapture(event.pointerId);
  paint(event);
});
board.canvas.addEventListener("pointermove", paint);
board.canvas.addEventListener("lostpointercapture", () => {
  const finished = stroke?.draft;
  stroke = null;
  if (finished) reportErrors(() => changeGrid(finished));
});

function syncField() {
  const { row, col, index } = chosen();
  const { x, y, size, view } = board.camera.layout;
  const inView = row >= view.top && row < view.bottom && col >= view.left && col < view.right;
  const side = Math.max(size * 0.55, TYPEABLE_CELL);
  field.hidden = !inView;
  field.ariaLabel = editText().cellHeight(row, col);
  field.style.cssText = `left:${x + (col + 0.5) * size}px;top:${y + (row + 0.5) * size}px;min-width:${side}px;height:${side}px`;
  if (shown[0] !== draft().cells || shown[1] !== index) field.value = String(draft().cells[index]);
  shown = [draft().cells, index];
  if (wantsFocus && inView) {
    field.focus({ preventScroll: true });
    field.select();
    wantsFocus = false;
  }
}

export const cellField = () => html`${editor.tool === "type" ? field : null}`;

/** @param {import("../views/frame.js").Frame} frame @param {number} now */
export function drawEditor(frame, now) {
  const typing = editor.tool === "type";
  board.camera.dragPans = typing;
  const view = resultView(draft(), state.draggedHeight ?? draft().height);
  board.draw(frame, now, { view, layers: [(pen) => stroke && box(pen, [stroke.last], pen.theme.active)] });
  if (typing) syncField();
}
