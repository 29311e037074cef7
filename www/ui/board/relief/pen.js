// Drawing on the blocks. With this pen, the map's marks fall in their places on the relief.

/** @import { Spot } from "../../../model/cells.js" */
/** @import { Surface } from "../scene.js" */
/** @import { Land } from "./land.js" */
import { Pen } from "../pen.js";

/** @param {number[][]} corners */
export function polygon(corners) {
  const path = new Path2D();
  for (const [x, y] of corners) path.lineTo(x, y);
  path.closePath();
  return path;
}

export class ReliefPen extends Pen {
  /** @param {Surface} surface @param {Land} land */
  constructor(surface, land) {
    const view = { top: 0, left: 0, bottom: land.problem.rows, right: land.problem.cols };
    super(surface, { size: land.size, x: 0, y: 0, area: land.subject.area, view });
    this.land = land;
  }

  /** The middle of one top, or of the brink between two. @param {Spot} a @param {Spot} [b] */
  middle(a, b = a) {
    const between = { row: (a.row + b.row) / 2, col: (a.col + b.col) / 2 };
    return this.land.point(between, Math.max(this.land.level(a), this.land.level(b)));
  }

  /**
   * Lays a drawing that was made for the map flat, at the height of a block's top.
   * @param {Spot} cell @param {(pen: Pen) => void} draw @param {boolean} [clipped] Whether only this top shows it.
   */
  flat(cell, draw, clipped = false) {
    const { context, land, size } = this;
    const [[a, b], [c, d], [x, y]] = [land.perCol, land.perRow, land.point({ row: -0.5, col: -0.5 }, land.level(cell))];
    context.save();
    if (clipped) context.clip(polygon(land.top(cell)));
    context.transform(a / size, b / size, c / size, d / size, x, y);
    draw(new Pen(this.surface, this.layout));
    context.restore();
  }
}
