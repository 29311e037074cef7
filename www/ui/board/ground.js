// The cells' colours: a picture of one pixel a cell, which the core paints, stretched over the grid.

import { clamp } from "es-toolkit";
/** @import { Problem } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
/** @import { Pen, Source } from "./pen.js" */
/** @import { Layer } from "./scene.js" */
import { changed } from "../../model/store.js";
import { reducedMotion } from "../theme.js";
import { laddersAreTinted } from "./detail.js";
import { pixelOf } from "./palette.js";

const FADE_MS = 300;
/** Merges that follow each other faster than this are not worth a fade. */
const QUICKEST_FADED_MERGE_MS = 80;

/** A picture that is painted again only when what it shows has changed. */
class Raster {
  #canvas = document.createElement("canvas");
  /** @type {unknown[]} */
  #inputs = [];

  /** @param {unknown[]} inputs */
  shows(inputs) {
    return inputs.every((input, i) => input === this.#inputs[i]);
  }

  /** @param {unknown[]} inputs @param {(canvas: HTMLCanvasElement) => void} paint */
  update(inputs, paint) {
    if (!this.shows(inputs)) paint(this.#canvas);
    this.#inputs = inputs;
    return this;
  }

  /** @param {Pen} pen @param {number} opacity */
  draw(pen, opacity) {
    const { context, size } = pen;
    const { left, top, right, bottom } = pen.view;
    const [cols, rows] = [right - left, bottom - top];
    context.globalAlpha = opacity;
    // Cells smaller than a pixel of the screen are averaged, not dropped.
    context.imageSmoothingEnabled = size * devicePixelRatio < 1;
    context.drawImage(this.#canvas, left, top, cols, rows, pen.x(left), pen.y(top), cols * size, rows * size);
    context.globalAlpha = 1;
  }
}

/**
 * The more cells have ladders, the fainter their tint, so that the groups' colours still show.
 * @param {Pen} pen @param {Problem} problem @param {number} ladders
 */
function ladderTint({ size, theme }, { cells }, ladders) {
  if (!laddersAreTinted(size, ladders)) return undefined;
  return pixelOf(theme.ladder, clamp((0.1 * cells.length) / ladders, 0.2, 0.7));
}

export class Ground {
  #current = new Raster();
  #previous = new Raster();
  #veil = new Raster();
  #merges = 0;
  #mergedAt = -Infinity;
  #fadeEnd = 0;

  /** @param {Pen} pen @param {Frame} frame @param {number} [opacity] */
  draw(pen, frame, opacity = 1) {
    const { recording, t, status, event, pointer } = frame;
    const now = performance.now();
    const run = [recording, pen.theme, recording.complete];
    const merges = status.regions - status.groups;
    const tint = ladderTint(pen, frame.problem, status.ladders);
    const inputs = [...run, status.labelled, merges, event.kind === "repaint" && t, tint, tint && status.ladders];
    if (!this.#current.shows(inputs)) {
      const merged = this.#current.shows(run) && Math.abs(merges - this.#merges) === 1;
      const fades = merged && !reducedMotion.matches && now - this.#mergedAt > QUICKEST_FADED_MERGE_MS;
      if (fades) [this.#current, this.#previous] = [this.#previous, this.#current];
      if (merged) this.#mergedAt = now;
      this.#fadeEnd = fades ? now + FADE_MS : 0;
      this.#merges = merges;
    }
    this.#current.update(inputs, (canvas) => recording.paint(canvas, t, pen.theme.pixels, tint)).draw(pen, opacity);
    if (now < this.#fadeEnd) {
      this.#previous.draw(pen, (opacity * (this.#fadeEnd - now)) / FADE_MS);
      changed();
    }
    const { region } = pointer;
    if (region !== undefined) this.veil(pen, frame, [...inputs, region], () => recording.cellsOf(t, region), 0.75);
  }

  /** With no fade and no veil. @param {Pen} pen @param {Problem} problem @param {Source} source */
  drawPlain(pen, problem, { recording, t, ladders }) {
    const [{ pixels }, tint] = [pen.theme, ladderTint(pen, problem, ladders)];
    this.#current
      .update([recording, pixels, t, tint], (canvas) => recording.paint(canvas, t, pixels, tint))
      .draw(pen, 1);
  }

  /**
   * Lights some cells by dimming all the others.
   * @param {Pen} pen @param {Frame} frame
   * @param {unknown[]} inputs What the cells depend on.
   * @param {() => Uint32Array} lit
   * @param {number} opacity
   */
  veil(pen, { recording }, inputs, lit, opacity) {
    const { paper } = pen.theme;
    this.#veil
      .update([paper, ...inputs], (canvas) => recording.paintVeil(canvas, lit(), pixelOf(paper)))
      .draw(pen, opacity);
  }
}

/** @type {Layer} */
export const drawGround = (pen, frame) => pen.surface.motion.ground.draw(pen, frame);
