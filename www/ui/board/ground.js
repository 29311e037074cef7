// The cells' colours: a picture of one pixel a cell, stretched over the grid.

/** @import { Problem } from "#core" */
/** @import { Source } from "./pen.js" */
/** @import { Frame } from "../views/frame.js" */
/** @import { ThemeName } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
import { laddersAreTinted } from "./detail.js";
import { pixelOf, rasterPalette } from "./palette.js";
import { clamp } from "./pen.js";

const FADE_MS = 300;
/** Merges that follow each other faster than this are not worth a fade. */
const QUICKEST_FADED_MERGE_MS = 80;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A picture that is painted again only when what it shows has changed. */
class Picture {
  canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);
  /** @type {unknown[]} */
  #inputs = [];

  /** @param {unknown[]} inputs */
  shows(inputs) {
    return inputs.every((input, i) => input === this.#inputs[i]);
  }

  /** @param {{ problem: Problem }} grid @param {unknown[]} inputs @param {(pixels: Uint32Array) => void} fill */
  paint({ problem: { rows, cols } }, inputs, fill) {
    if (this.#image.width !== cols || this.#image.height !== rows) this.#image = new ImageData(cols, rows);
    if (this.canvas.width !== cols || this.canvas.height !== rows)
      Object.assign(this.canvas, { width: cols, height: rows });
    fill(new Uint32Array(this.#image.data.buffer));
    this.canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    this.#inputs = inputs;
  }

  /** @param {Pen} pen @param {number} opacity */
  draw(pen, opacity) {
    const { context, size, view } = pen;
    const [cols, rows] = [view.right - view.left, view.bottom - view.top];
    context.globalAlpha = opacity;
    // Cells smaller than a pixel of the screen are averaged, not dropped.
    context.imageSmoothingEnabled = size * devicePixelRatio < 1;
    context.drawImage(
      this.canvas,
      view.left,
      view.top,
      cols,
      rows,
      pen.x(view.left),
      pen.y(view.top),
      cols * size,
      rows * size,
    );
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
  #current = new Picture();
  #previous = new Picture();
  #veil = new Picture();
  #merges = 0;
  #mergedAt = -Infinity;
  #fadeEnd = 0;

  /**
   * @param {Pen} pen @param {Frame} frame @param {ThemeName} theme @param {number} now @param {number} [opacity]
   * @returns {boolean} Whether a fade is under way and needs another frame.
   */
  draw(pen, frame, theme, now, opacity = 1) {
    const { recording, t, status } = frame;
    const scene = [recording, theme, recording.complete];
    const merges = status.regions - status.groups;
    const tint = ladderTint(pen, frame.problem, status.ladders);
    const inputs = [
      ...scene,
      status.labelled,
      merges,
      frame.event.kind === "repaint" && t,
      tint,
      tint && status.ladders,
    ];
    if (!this.#current.shows(inputs)) {
      const merged = this.#current.shows(scene) && Math.abs(merges - this.#merges) === 1;
      const fades = merged && !reducedMotion.matches && now - this.#mergedAt > QUICKEST_FADED_MERGE_MS;
      if (fades) [this.#current, this.#previous] = [this.#previous, this.#current];
      if (merged) this.#mergedAt = now;
      this.#fadeEnd = fades ? now + FADE_MS : 0;
      this.#merges = merges;
      this.#current.paint(frame, inputs, (pixels) => recording.raster(t, rasterPalette(theme), pixels, tint));
    }
    this.#current.draw(pen, opacity);
    const fading = now < this.#fadeEnd;
    if (fading) this.#previous.draw(pen, (opacity * (this.#fadeEnd - now)) / FADE_MS);
    const { region } = frame.pointer;
    if (region !== undefined)
      this.veilAllBut(pen, frame, [...inputs, region], () => recording.cellsOf(t, region), 0.75);
    return fading;
  }

  /** With no fade and no veil. @param {Pen} pen @param {Problem} problem @param {Source} source @param {ThemeName} theme */
  drawPlain(pen, problem, { recording, t, ladders }, theme) {
    const tint = ladderTint(pen, problem, ladders);
    const inputs = [recording, theme, t, tint];
    if (!this.#current.shows(inputs))
      this.#current.paint({ problem }, inputs, (pixels) => recording.raster(t, rasterPalette(theme), pixels, tint));
    this.#current.draw(pen, 1);
  }

  /**
   * Lights some cells by dimming all the others.
   * @param {Pen} pen @param {Frame} frame
   * @param {unknown[]} inputs What the cells depend on.
   * @param {() => Iterable<number>} cells
   * @param {number} opacity
   */
  veilAllBut(pen, frame, inputs, cells, opacity) {
    const { paper } = pen.theme;
    if (!this.#veil.shows([paper, ...inputs])) {
      this.#veil.paint(frame, [paper, ...inputs], (pixels) => {
        pixels.fill(pixelOf(paper));
        for (const cell of cells()) pixels[cell] = 0;
      });
    }
    this.#veil.draw(pen, opacity);
  }
}
