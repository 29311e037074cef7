// Shows only the panels that the current phase uses.

/** @import { Phase } from "#core" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { bordersPanel } from "./borders.js";
import { queuePanel, regionsPanel } from "./flood.js";
import { forestPanel } from "./forest.js";
import { planPanel } from "./plan.js";

/** @type {Record<Phase, ((frame: Frame) => unknown)[]>} */
const PANELS = {
  label: [queuePanel, regionsPanel],
  borders: [bordersPanel],
  sort: [bordersPanel],
  join: [bordersPanel, forestPanel],
};

/** @param {Frame} frame */
export function panels(frame) {
  const shown = frame.status.phase ? PANELS[frame.status.phase] : [planPanel];
  return html`<div class="panels">${shown.map((panel) => panel(frame))}</div>`;
}
