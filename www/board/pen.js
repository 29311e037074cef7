// Drawing in terms of cells.

/** @import { Spot } from "../state.js" */
/** @import { Layout } from "./camera.js" */
/** @import { Theme } from "./palette.js" */

/**
 * @typedef {object} Source Where regions and ladders come from: a recording at a time, or a sweep at a height.
 * @property {Pick<import("#core").Recording, "raster" | "outlines" | "ladders">} recording
 * @property {number} t
 */

const FONT = getComputedStyle(document.documentElement).fontFamily;

/** How far marks on the outermost cells may reach past the area. */
const BLEED = 5;

export class Pen {
  /** @param {CanvasRenderingContext2D} context @param {Layout} layout @param {Theme} theme */
  constructor(context, layout, theme) {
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

  /** @param {() => void} draw */
  withinArea(draw) {
    const { left, top, right, bottom } = this.layout.area;
    this.context.save();
    this.context.beginPath();
    this.context.rect(left - BLEED, top - BLEED, right - left + 2 * BLEED, bottom - top + 2 * BLEED);
    this.context.clip();
    draw();
    this.context.restore();
  }

  /** @param {number} pixels @param {number} [weight] */
  font(pixels, weight = 500) {
    this.context.font = `${weight} ${pixels.toFixed(1)}px ${FONT}`;
  }

  /** @param {Path2D} path @param {string} colour @param {number} width */
  stroke(path, colour, width) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(path);
  }

  /** A line with a rim of the paper's colour, which shows on any ground. @param {Path2D} path @param {string} colour @param {number} width */
  strokeRimmed(path, colour, width) {
    this.stroke(path, this.theme.paper, width + Math.min(3, width * 1.2));
    this.stroke(path, colour, width);
  }

  /**
   * A short text on a rounded label.
   * @param {string} text
   * @param {number[]} middle
   * @param {{ pixels: number, fill: string, ink: string, rim?: string }} look
   */
  pill(text, middle, { pixels, fill, ink, rim }) {
    const { context } = this;
    this.font(pixels, 700);
    const height = pixels * 1.55;
    const width = Math.max(height, context.measureText(text).width + pixels * 0.7);
    const { left, top, right, bottom } = this.layout.area;
    // A label that the edge would cut moves in. One that is wholly outside stays there.
    const within = (/** @type {number} */ at, /** @type {number[]} */ [least, most], /** @type {number} */ half) =>
      at < least - 2 * half || at > most + 2 * half ? at : clamp(at, least + half, most - half);
    const [x, y] = [within(middle[0], [left, right], width / 2), within(middle[1], [top, bottom], height / 2)];
    const shape = new Path2D();
    shape.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    context.fillStyle = fill;
    context.fill(shape);
    if (rim) this.stroke(shape, rim, 1);
    context.fillStyle = ink;
    context.fillText(text, x, y + pixels * 0.06);
  }

  /** The type size of the labels on cells and borders. */
  get labelPixels() {
    return clamp(this.size * 0.17, 9.5, 15);
  }
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** Adds a straight line to a path. @param {Path2D} path @param {number[]} from @param {number[]} to */
export function line(path, [x0, y0], [x1, y1]) {
  path.moveTo(x0, y0);
  path.lineTo(x1, y1);
}
