// Drawing in terms of cells.

/** @import { Spot } from "../../model/cells.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Surface } from "./scene.js" */
import { clamp } from "es-toolkit";

/**
 * @typedef {object} Source Where regions and ladders come from: a recording at a time, or a sweep at a height.
 * @property {Pick<import("#core").Recording, "paint" | "outlines" | "ladders">} recording
 * @property {number} t
 * @property {number} ladders How many there are.
 */

/** @typedef {{ pixels: number, fill: string, ink: string, rim?: string }} PillLook */

/** More labels than this are a crowd. */
const FEW_LABELS = 40;

const FONT = getComputedStyle(document.documentElement).fontFamily;

/** How far marks on the outermost cells may reach past the area. */
const BLEED = 5;

/**
 * A label that the edge would cut moves in. One that is wholly outside stays there.
 * @param {number} at @param {number} least @param {number} most @param {number} half Of its size.
 */
const within = (at, least, most, half) =>
  at < least - 2 * half || at > most + 2 * half ? at : clamp(at, least + half, most - half);

export class Pen {
  /** @param {Surface} surface @param {Layout} layout */
  constructor(surface, layout) {
    const { context, theme } = surface;
    this.surface = surface;
    this.context = context;
    this.layout = layout;
    this.theme = theme;
    this.size = layout.size;
    this.view = layout.view;
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  }

  /** The left edge of a column. @param {number} col */
  x(col) {
    return this.layout.x + col * this.size;
  }

  /** The top edge of a row. @param {number} row */
  y(row) {
    return this.layout.y + row * this.size;
  }

  /** The middle of one cell, or of the side that two share. @param {Spot} a @param {Spot} [b] */
  middle(a, b = a) {
    return [this.x((a.col + b.col + 1) / 2), this.y((a.row + b.row + 1) / 2)];
  }

  /** @template T @param {() => T} draw */
  withinArea(draw) {
    const { left, top, right, bottom } = this.layout.area;
    this.context.save();
    this.context.beginPath();
    this.context.rect(left - BLEED, top - BLEED, right - left + 2 * BLEED, bottom - top + 2 * BLEED);
    this.context.clip();
    const result = draw();
    this.context.restore();
    return result;
  }

  /** @param {number} pixels @param {number} [weight] */
  font(pixels, weight = 500) {
    // Each new size has its glyphs drawn afresh, so a zoom goes through few sizes.
    this.context.font = `${weight} ${Math.round(2 * pixels) / 2}px ${FONT}`;
  }

  /** @param {Path2D} path @param {string} colour @param {number} width */
  stroke(path, colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  /** @param {Path2D} path @param {string | CanvasGradient} colour */
  fill(path, colour) {
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  /** @param {Spot} cell @param {number} colour One of the grounds. */
  fillCell({ row, col }, colour) {
    this.context.fillStyle = this.theme.chips[colour];
    this.context.fillRect(this.x(col), this.y(row), this.size, this.size);
  }

  /** A line with a rim of the paper's colour, which shows on any ground. @param {Path2D} path @param {string} colour @param {number} width */
  strokeRimmed(path, colour, width) {
    this.stroke(path, this.theme.paper, width + Math.min(3, width * 1.2));
    this.stroke(path, colour, width);
  }

  /** A short text on a rounded label. @param {string} text @param {number[]} middle @param {PillLook} look */
  pill(text, middle, look) {
    this.pills([{ text, middle }], look);
  }

  /** @param {{ text: string, middle: number[] }[]} labels @param {PillLook} look */
  pills(labels, { pixels: asked, fill, ink, rim }) {
    const { context } = this;
    const { left, top, right, bottom } = this.layout.area;
    const pixels = Math.round(2 * asked) / 2;
    const height = pixels * 1.55;
    this.font(pixels, 700);
    for (const { text, middle } of labels) {
      const width = Math.round(Math.max(height, context.measureText(text).width + pixels * 0.7));
      // In a crowd, one that moved in would cover another.
      const [x, y] =
        labels.length > FEW_LABELS
          ? middle
          : [within(middle[0], left, right, width / 2), within(middle[1], top, bottom, height / 2)];
      const path = new Path2D();
      path.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
      this.fill(path, fill);
      if (rim) this.stroke(path, rim, 1);
      context.fillStyle = ink;
      context.fillText(text, x, y + pixels * 0.06);
    }
  }

  /** The type size of the labels on cells and borders. */
  get labelPixels() {
    return this.pixelsForLabels([]) * (this.surface.enlarged ? 1.2 : 1);
  }

  /** Smaller if they are long, so that they stay clear of each other. @param {string[]} texts */
  pixelsForLabels(texts) {
    const longest = texts.reduce((most, { length }) => Math.max(most, length), 2);
    return clamp((this.size * 0.51) / (longest + 1), 9.5, 15);
  }
}

/** Adds a straight line to a path. @param {Path2D} path @param {number[]} from @param {number[]} to */
export function line(path, [x0, y0], [x1, y1]) {
  path.moveTo(x0, y0);
  path.lineTo(x1, y1);
}
