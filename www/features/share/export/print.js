// Printing: the board in black and white, and the sheets that stand in for the page on paper.

/** @import { View } from "#core" */
/** @import { Layer } from "../board/board.js" */
/** @import { Frame } from "../views/frame.js" */
import { html, render } from "lit-html";
import { drawAxes } from "../board/axes.js";
import { drawFocus } from "../board/focus.js";
import { Ground } from "../board/ground.js";
import { MAP_LAYERS } from "../board/map.js";
import { rasterPalette, THEMES } from "../board/palette.js";
import { clamp, Pen } from "../board/pen.js";
import { controlText } from "../text/controls.js";
import { board } from "../views/watch.js";
import { blankPaper, fitCells } from "./paper.js";

/** A figure has a fixed size on paper, so the smaller it is drawn, the larger its labels print. */
const [CELL, SMALLEST_SIDE, LARGEST_SIDE] = [54, 280, 500];
const DENSITY = 3;
const [BLACK, WHITE] = ["#000000", "#ffffff"];
// biome-ignore format: one colour for most
const INK = { ...THEMES.light, ink: BLACK, outline: BLACK, ladder: BLACK, active: BLACK, refused: BLACK, activeFill: WHITE, faint: "#444444", gridLine: "#888888" };
/** One for each of the grounds. Cells with no region stay white. */
const GREYS = [236, 204, 220, 188, 228, 196, 212, 180, 232, 200, 255];

const greyPalette = () =>
  rasterPalette("light").map((_, i, all) => 0xff000000 + 0x010101 * GREYS[Math.floor((i * GREYS.length) / all.length)]);

/** With no colour, dashes tell the latest step from the outlines. @type {Layer} */
function drawDashedFocus(pen, frame) {
  pen.context.setLineDash([4, 7]);
  drawFocus(pen, frame);
  pen.context.setLineDash([]);
}

/** @param {Frame} frame @param {View} cells */
export function printedBoard(frame, cells) {
  const side = clamp(CELL * Math.max(cells.bottom - cells.top, cells.right - cells.left), SMALLEST_SIDE, LARGEST_SIDE);
  const pen = new Pen(blankPaper(side, side, DENSITY, WHITE), fitCells(cells, side), INK);
  const { recording, problem, t } = frame;
  /** @type {Pick<typeof recording, "raster">} */
  const inGrey = { raster: (at, _colours, pixels, tint) => recording.raster(at, greyPalette(), pixels, tint) };
  drawAxes(pen);
  pen.withinArea(() => {
    new Ground().drawPlain(
      pen,
      problem,
      { recording: /** @type {typeof recording} */ (inGrey), t, ladders: frame.status.ladders },
      "light",
    );
    const { left, top, right, bottom } = pen.layout.area;
    pen.context.strokeStyle = INK.gridLine;
    pen.context.strokeRect(left, top, right - left, bottom - top);
    for (const layer of MAP_LAYERS) (layer === drawFocus ? drawDashedFocus : layer)(pen, frame, board);
  });
  // A class's worth of canvases would take hundreds of megabytes.
  return html`<img alt=${controlText().board(problem.rows, problem.cols)} src=${pen.context.canvas.toDataURL()} />`;
}

/** Shares items out among pages. @param {unknown[]} items @param {number} perPage @param {unknown} header */
export const inPages = (items, perPage, header) =>
  Array.from(
    { length: Math.ceil(items.length / perPage) },
    (_, page) =>
      html`<article>${header}<div class="figures">${items.slice(page * perPage, (page + 1) * perPage)}</div></article>`,
  );

/** Opens the browser's print dialog. @param {unknown[]} pages One `article` each. */
export async function printPages(pages) {
  document.querySelector(".printout")?.remove();
  const printout = Object.assign(document.createElement("div"), { className: "printout" });
  render(pages, printout);
  document.body.append(printout);
  await Promise.allSettled([...printout.querySelectorAll("img")].map((image) => image.decode()));
  print();
  // Phones announce `afterprint` before they have read the page, so the sheets stay until the user is back.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => printout.remove(), { once: true });
}
