// Shows only the panels that the current phase uses.

import { html } from "lit-html";
/** @import { Panel } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
import { bordersPanel } from "./borders.js";
import { queuePanel, regionsPanel, stackPanel } from "./flood.js";
import { forestPanel } from "./forest.js";
import { heapPanel } from "./heap.js";
import { planPanel } from "./plan.js";
import { scanPanel } from "./scan.js";

/** @type {Record<Panel, (frame: Frame, forestControls?: unknown) => unknown>} */
const PANELS = {
  queue: queuePanel,
  stack: stackPanel,
  regions: regionsPanel,
  pairs: bordersPanel,
  borders: bordersPanel,
  forest: forestPanel,
  scan: scanPanel,
  heap: heapPanel,
};

/** Past this many regions, a name has three letters. */
const SHORT_NAMES = 26 * 27;

/** @param {Frame} frame */
const hasLongNames = ({ recording, overview }) => recording.joinsCells || overview.regions > SHORT_NAMES;

/** @param {Frame} frame @param {unknown} [forestControls] */
export const panels = (frame, forestControls) =>
  html`<div class="panels" ?data-long-names=${hasLongNames(frame)}>${frame.status.phase ? frame.status.panels.map((name) => PANELS[name](frame, forestControls)) : planPanel(frame)}</div>`;
