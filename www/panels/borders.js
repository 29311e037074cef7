/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { number } from "../text/language.js";
import { panelText } from "../text/panels.js";
import { sides } from "../text/phrases.js";
import { chip } from "../views/chip.js";
import { list, MAX_ROWS, panel, pointsAtCell } from "./panel.js";

/** @param {Frame} frame */
export function bordersPanel(frame) {
  const { event, status } = frame;
  const text = panelText();
  const borders = frame.recording.borders(frame.t, MAX_ROWS);
  const inPlay = !["inside", "done"].includes(event.kind) && borders.rows[(borders.focus ?? -1) - borders.start];
  const rows = list(borders, "rows", (row) => {
    const { from, to, cost } = row.crossing;
    const [a, b] = sides(row.crossing);
    const verdict = event.kind === "done" && row.state === "waiting" ? text.notNeeded : text.borderStates[row.state];
    return {
      content: html`<b class="cost">${number(cost)}</b> ${chip(a)} – ${chip(b)} <span class="detail verdict ${row.state}">${verdict}</span>`,
      pointer: { cells: [from, to] },
      lit: pointsAtCell(frame, from) || pointsAtCell(frame, to),
      current: row === inPlay,
    };
  });
  const sorted = status.phase !== "borders" && !(event.kind === "phase" && status.phase === "sort");
  return panel("borders", sorted ? text.bordersSorted : text.bordersFound, rows);
}
