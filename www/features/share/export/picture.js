// A picture: boards in the page's theme, and a caption beside them.

import { render } from "lit-html";
/** @import { Figure } from "./paper.js" */
import { pageTheme } from "../../../ui/theme.js";
import { paintText } from "./caption.js";
import { blankPaper, drawFigure } from "./paper.js";

const [SIDE, CAPTION_WIDTH] = [486, 378];

/** @param {Figure[]} figures @param {unknown} caption @param {number} density */
export function drawPicture(figures, caption, density) {
  const [theme, boardsWidth] = [pageTheme(), SIDE * figures.length];
  const context = blankPaper(boardsWidth + CAPTION_WIDTH, SIDE, density, theme.paper);
  for (const figure of figures) {
    drawFigure(context, SIDE, theme, figure);
    context.translate(SIDE, 0);
  }
  const stage = Object.assign(document.createElement("div"), { className: "export-stage" });
  stage.style.cssText = `width:${CAPTION_WIDTH}px;height:${SIDE}px`;
  render(caption, document.body.appendChild(stage));
  paintText(context, stage);
  stage.remove();
  return context;
}
