// A step's caption. The browser lays it out, and `paintText` copies that onto a canvas word by word.

/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { state } from "../state.js";
import { controlText } from "../text/controls.js";
import { number } from "../text/language.js";
import { methodText } from "../text/methods.js";
import { panelText } from "../text/panels.js";
import { heading, sentence } from "../views/narration.js";

/** @param {Frame} frame */
export const caption = (frame) => html`
  <h2>${heading(frame)}</h2>
  <p class="caption">${sentence(frame)}</p>
  <p class="aside">${controlText().position(frame.t, frame.recording.steps)} · ${panelText().spent} <b>${number(frame.status.spent)}</b></p>`;

/** @param {Frame} frame */
export const runName = ({ problem }) => `${methodText().about[state.method].name} · height = ${number(problem.height)}`;

/** Paints an element's words and chips where they lie within it. @param {CanvasRenderingContext2D} context @param {Element} root */
export function paintText(context, root) {
  const origin = root.getBoundingClientRect();
  context.translate(-origin.x, -origin.y);
  for (const chip of root.querySelectorAll(".chip")) {
    const { x, y, width, height } = chip.getBoundingClientRect();
    context.fillStyle = getComputedStyle(chip).backgroundColor;
    context.beginPath();
    context.roundRect(x, y, width, height, height / 2);
    context.fill();
  }
  Object.assign(context, { textAlign: "left", textBaseline: "alphabetic" });
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(/** @type {Element} */ (node.parentElement));
    context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    context.fillStyle = color;
    // A line may also break after a hyphen or a dash, and beside a bracket.
    for (const { 0: word, index } of String(node.nodeValue).matchAll(/[^\s()–-]+|\S/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const box = [...range.getClientRects()].find(({ width }) => width > 0);
      if (box) context.fillText(word, box.x, box.y + context.measureText(word).fontBoundingBoxAscent, box.width + 1);
    }
  }
}
