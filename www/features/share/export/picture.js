// A picture: boards in the page's theme, cropped to their grids, with any words beside them or below.

import { sumBy } from "es-toolkit";
import { html, render } from "lit-html";
/** @import { Frame } from "../../../model/replay.js" */
/** @import { Figure, Paper } from "./paper.js" */
import { fitSubject } from "../../../ui/board/layout.js";
import { panels } from "../../../ui/panels/panels.js";
import { runCaption } from "../../../ui/player/caption.js";
import { proofSentence } from "../../../ui/player/narration.js";
import { pageTheme } from "../../../ui/theme.js";
import { paintElements } from "./caption.js";
import { blankPaper, drawFigure } from "./paper.js";

const [SIDE, BESIDE] = [486, 378];

/**
 * @typedef {object} PicturePlan
 * @property {Figure[]} figures
 * @property {unknown} [words]
 * @property {boolean} [beside] Whether the words stand beside the boards.
 * @property {boolean} [fixed] Whether its height ignores the words', as the frames of an animation need.
 */

/** A grid that is not square leaves none of its square empty. @param {Figure} figure */
function sizeOf({ scene, vantage }) {
  const bare = { scene: { ...scene, layers: [] }, vantage };
  const { subject } = drawFigure(
    { context: blankPaper(1, 1, 1, "") },
    { width: SIDE, height: SIDE },
    pageTheme(),
    bare,
  );
  const [{ area, extent }, { size }] = [subject, fitSubject(subject, vantage)];
  const spare = [area.right - area.left, area.bottom - area.top].map((room, axis) =>
    Math.max(0, room - extent[axis] * size),
  );
  const [width, height] = spare.map((empty) => (empty < 2 ? SIDE : Math.ceil(SIDE - empty)));
  return { width, height };
}

/** @template {Paper} P @param {PicturePlan} plan @param {(width: number, height: number, colour: string) => P} makePaper */
export function drawPicture({ figures, words, beside, fixed }, makePaper) {
  const [theme, sizes] = [pageTheme(), figures.map(sizeOf)];
  const boards = { width: sumBy(sizes, ({ width }) => width), height: Math.max(...sizes.map(({ height }) => height)) };
  const stage = document.body.appendChild(Object.assign(document.createElement("div"), { className: "export-stage" }));
  stage.style.width = `${beside ? BESIDE : Math.max(BESIDE, boards.width)}px`;
  render(words, stage);
  const own = words ? { width: stage.offsetWidth, height: fixed ? SIDE : stage.offsetHeight } : { width: 0, height: 0 };
  const paper = beside
    ? makePaper(boards.width + own.width, Math.max(boards.height, own.height), theme.paper)
    : makePaper(Math.max(boards.width, own.width), boards.height + own.height, theme.paper);
  for (const [i, figure] of figures.entries()) {
    drawFigure(paper, sizes[i], theme, figure);
    paper.context.translate(sizes[i].width, 0);
  }
  if (!beside) paper.context.translate(-boards.width, boards.height);
  // Words that are too tall for a fixed height are made smaller, not cut off.
  const scale = fixed ? Math.min(1, SIDE / stage.offsetHeight) : 1;
  paper.context.scale(scale, scale);
  paintElements(paper.context, stage);
  stage.remove();
  return paper;
}

/** @param {number} density */
export const pixelPaper =
  (density) => (/** @type {number} */ width, /** @type {number} */ height, /** @type {string} */ colour) => ({
    context: blankPaper(width, height, density, colour),
  });

/** The sentence, any open proof and the data of a step. @param {Frame} frame */
export const stepWords = (frame) =>
  html`${runCaption(frame)} ${proofSentence(frame)} ${panels({ ...frame, pointer: {}, pointed: null, inPicture: true })}`;
