// The panels of the labelling phase.

/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { panelText } from "../text/panels.js";
import { at } from "../text/phrases.js";
import { chip } from "../views/chip.js";
import { list, MAX_ROWS, panel, pointsAtCell, pointsAtRegion } from "./panel.js";

/** @param {Frame} frame */
export function queuePanel(frame) {
  const queue = frame.recording.queue(frame.t, MAX_ROWS);
  const newest = ["seed", "spread"].includes(frame.event.kind) && queue.rows[queue.total - 1];
  const tiles = list(queue, "tiles", (place) => ({
    content: at(place),
    pointer: { cells: [place] },
    lit: pointsAtCell(frame, place),
    current: place === newest,
  }));
  return panel("queue", panelText().queue, tiles);
}

/** @param {Frame} frame */
export function regionsPanel(frame) {
  const rows = list(frame.recording.regions(frame.t, MAX_ROWS), "rows", ({ region, size }) => ({
    content: html`${chip(region)} <span class="detail">${panelText().cells(size)}</span>`,
    pointer: { region: region.id },
    lit: pointsAtRegion(frame, region.id),
    current: region.id === frame.status.regions - 1,
  }));
  return panel("regions", panelText().regions, rows);
}
