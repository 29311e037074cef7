// The buttons beside a board.

/** @import { Frame } from "../views/frame.js" */
/** @import { Board, BoardView } from "./board.js" */
import { html } from "lit-html";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { icon, iconButton } from "../views/icons.js";
import { graphView, morphingMapView } from "./graph.js";

import { reliefView } from "./relief.js";

const ZOOM_STEP = 2;

/** @type {Record<typeof state.view, BoardView>} */
export const VIEWS = { map: morphingMapView, relief: reliefView, graph: graphView };

/** @param {Board} board @param {unknown} [more] */
export function zoomButtons({ camera }, more) {
  const text = controlText();
  return html`<div class="tool-group">
    ${more} ${iconButton("plus", text.zoomIn, () => camera.zoomBy(ZOOM_STEP))}
    ${iconButton("minus", text.zoomOut, () => camera.zoomBy(1 / ZOOM_STEP))}
    ${iconButton("fit", text.zoomFit, () => camera.showAll())}
  </div>`;
}

/** @param {Board} board @param {Frame} frame @param {unknown} [more] */
export function boardTools(board, frame, more) {
  const { views } = controlText();
  const names = /** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS));
  const refusal = VIEWS[state.view].refusal?.(frame);
  const button = (/** @type {keyof typeof VIEWS} */ view) =>
    html`<button type="button" class="view" aria-label=${views[view]} aria-pressed=${view === state.view} @click=${() => update({ view })}>
      ${icon(view)}<span>${views[view]}</span>
    </button>`;
  return html`<div class="board-tools">
      <div class="tool-group">${names.map(button)} ${refusal ? null : VIEWS[state.view].tools?.()}</div>
      ${zoomButtons(board, more)}
    </div>
    ${refusal ? html`<p class="notice board-notice" role="status">${refusal}</p>` : null}`;
}
