// Editing on the board, with the regions and ladders shown as they change.

import { html } from "lit-html";
import { zoomButtons } from "../board/tools.js";
import { canRedo, canUndo, changeGrid, redo, undo } from "../input/history.js";
import { state, update } from "../state.js";
import { solutionAt } from "../sweep.js";
import { openTab } from "../tabs.js";
import { controlText } from "../text/controls.js";
import { editText } from "../text/edit.js";
import { inputText } from "../text/input.js";
import { numberField } from "../views/fields.js";
import { MAX_CELL, resized } from "./changes.js";
import { board, cellField, draft, drawEditor, editor, select } from "./editor.js";

const LARGEST_BRUSH = 50;

/** @param {Partial<typeof editor>} changes */
function set(changes) {
  Object.assign(editor, changes);
  if (changes.tool === "type") select(editor.cell);
  update();
}

function controls() {
  const [text, words] = [editText(), inputText()];
  const problem = draft();
  const tools = /** @type {(typeof editor.tool)[]} */ (Object.keys(text.tools));
  const resize = (/** @type {number} */ rows, /** @type {number} */ cols) => changeGrid(resized(problem, rows, cols));
  const brush = html`<span>${text.amount}</span> <div>${numberField(text.amount, editor.amount, (amount) => set({ amount }), [1, MAX_CELL])}</div>
    <span>${text.brush}</span> <div>${numberField(text.brush, editor.brush, (brush) => set({ brush }), [1, LARGEST_BRUSH])}</div>`;
  return html`<section class="card editor">
    <h2>${words.editOnBoard}</h2>
    <p class="sentence" role="status">${controlText().result(solutionAt(problem, state.draggedHeight ?? problem.height))}</p>
    <div class="joined">
      ${tools.map((tool) => html`<button type="button" aria-pressed=${tool === editor.tool} @click=${() => set({ tool })}>${text.tools[tool]}</button>`)}
    </div>
    <p class="hint">${editor.tool === "type" ? text.typeHint : text.brushHint}</p>
    <div class="form">
      ${editor.tool === "type" ? null : brush}
      <span>${words.size}</span>
      <div>
        ${numberField(words.rows, problem.rows, (rows) => resize(rows, problem.cols), [1, 1024])} ×
        ${numberField(words.cols, problem.cols, (cols) => resize(problem.rows, cols), [1, 1024])}
      </div>
    </div>
    <div class="dialog-actions">
      <button type="button" ?disabled=${!canUndo()} @click=${undo}>${words.undo}</button>
      <button type="button" ?disabled=${!canRedo()} @click=${redo}>${words.redo}</button>
      <span class="spacer"></span>
      <button type="button" class="primary" @click=${() => openTab("watch")}>${text.done}</button>
    </div>
  </section>`;
}

/** @type {import("../tabs.js").Tab} */
export const editTab = {
  label: () => inputText().edit,
  unlisted: true,
  view: (frame) => html`<main class="edit" data-tool=${editor.tool}>
    ${board.view(frame, html`${cellField()}<div class="board-tools">${zoomButtons(board)}</div>`)}
    <div class="side">${controls()}</div>
  </main>`,
  draw: drawEditor,
};
