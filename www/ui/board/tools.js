// The buttons beside a board.

import { html } from "lit-html";
/** @import { Board } from "./board.js" */
import { controlText } from "../../i18n/controls.js";
import { reliefText } from "../../i18n/relief.js";
import { iconButton } from "../widgets/buttons.js";

const ZOOM_STEP = 2;

/** @param {Board} board @param {unknown} [more] */
function zoomButtons({ camera }, more) {
  const text = controlText();
  return html`<div class="tool-group">
    ${more} ${iconButton("plus", text.zoomIn, () => camera.zoomBy(ZOOM_STEP))}
    ${iconButton("minus", text.zoomOut, () => camera.zoomBy(1 / ZOOM_STEP))}
    ${iconButton("fit", text.zoomFit, () => camera.showAll())}
  </div>`;
}

/** @param {Board} board @param {{ views?: unknown, turnable?: boolean, more?: unknown }} [extras] */
export function boardTools(board, { views, turnable, more } = {}) {
  const turn = turnable ? iconButton("turn", reliefText().turn, () => board.camera.turn()) : null;
  return html`<div class="board-tools">
    ${views || turn ? html`<div class="tool-group">${views} ${turn}</div>` : null} ${zoomButtons(board, more)}
  </div>`;
}
