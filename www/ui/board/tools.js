// The buttons that zoom and turn a board.

import { html } from "lit-html";
/** @import { Board } from "./board.js" */
import { controlText } from "../../i18n/controls.js";
import { reliefText } from "../../i18n/relief.js";
import { iconButton } from "../widgets/buttons.js";

const ZOOM_STEP = 2;

/** @param {Board} board @param {{ turnable?: boolean }} [view] */
export function cameraButtons({ camera }, { turnable } = {}) {
  const text = controlText();
  return html`${turnable ? iconButton("turn", reliefText().turn, () => camera.turn()) : null}
    ${iconButton("plus", text.zoomIn, () => camera.zoomBy(ZOOM_STEP))}
    ${iconButton("minus", text.zoomOut, () => camera.zoomBy(1 / ZOOM_STEP))}`;
}

/** Those buttons, beside the board. @param {Board} board @param {{ turnable?: boolean }} [view] */
export const boardTools = (board, view) => html`<div class="board-tools">${cameraButtons(board, view)}</div>`;
