// The cells' colours: a picture of one pixel a cell, stretched over the grid.

/** @import { Frame } from "../views/frame.js" */
/** @import { ThemeName } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
import { rasterPalette } from "./palette.js";

const FADE_MS = 300;
/** Merges that follow each other faster than this are not worth a fade. */
const QUICKEST_FADED_MERGE_MS = 80;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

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

  /** @param {Frame} frame @param {unknown[]} inputs @param {(pixels: Uint32Array) => void} fill */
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

export class Ground {
  #current = new Picture();
  #previous = new Picture();
  #veil = new Picture();
  #merges = 0;
  #mergedAt = -Infinity;
  #fadeEnd = 0;

  /**
   * @param {Pen} pen @param {Frame} frame @param {ThemeName} theme @param {number} now
   * @returns {boolean} Whether a fade is under way and needs another frame.
   */
  draw(pen, frame, theme, now) {
    const { recording, t, status } = frame;
    const scene = [recording, theme, recording.complete];
    const merges = status.regions - status.groups;
    const inputs = [...scene, status.labelled, merges];
    if (!this.#current.shows(inputs)) {
      const merged = this.#current.shows(scene) && Math.abs(merges - this.#merges) === 1;
      const fades = merged && !reducedMotion.matches && now - this.#mergedAt > QUICKEST_FADED_MERGE_MS;
      if (fades) [this.#current, this.#previous] = [this.#previous, this.#current];
      if (merged) this.#mergedAt = now;
      this.#fadeEnd = fades ? now + FADE_MS : 0;
      this.#merges = merges;
      this.#current.paint(frame, inputs, (pixels) => recording.raster(t, rasterPalette(theme), pixels));
    }
    this.#current.draw(pen, 1);
    const fading = now < this.#fadeEnd;
    if (fading) this.#previous.draw(pen, (this.#fadeEnd - now) / FADE_MS);
    this.#lightRegion(pen, frame, inputs);
    return fading;
  }

  /** Veils every cell but those of the region that is pointed at. @param {Pen} pen @param {Frame} frame @param {unknown[]} groundInputs */
  #lightRegion(pen, frame, groundInputs) {
    const { region } = frame.pointer;
    if (region === undefined) return;
    const inputs = [...groundInputs, region];
    if (!this.#veil.shows(inputs)) {
      const paper = [1, 3, 5].map((at) => Number.parseInt(pen.theme.paper.slice(at, at + 2), 16));
      this.#veil.paint(frame, inputs, (pixels) => {
        pixels.fill(new Uint32Array(Uint8Array.of(...paper, 255).buffer)[0]);
        for (const cell of frame.recording.cellsOf(frame.t, region)) pixels[cell] = 0;
      });
    }
    this.#veil.draw(pen, 0.75);
  }
}
