// From where the relief is seen. The zoom is the camera's, but the camera pans only over the map's rectangle, and the
// relief has another shape. So the pan is kept here.

/** @import { Spot } from "../../state.js" */
/** @import { Frame } from "../../views/frame.js" */
/** @import { Layout } from "../camera.js" */
import { zoomTransform } from "d3-zoom";
import { update } from "../../state.js";
import { reducedMotion } from "../ground.js";
import { clamp } from "../pen.js";
import { Land } from "./land.js";

const TURN_MS = 450;
/** A followed cell may stray this fraction of the way from the middle of the view to its edge. */
const LEEWAY = 0.7;

export class Viewpoint {
  /** Quarter turns clockwise, once any turn under way has ended. */
  quarters = 0;
  turns = 0;
  zoom = 1;
  pan = [0, 0];
  #turn = { from: 0, at: -Infinity };
  /** @type {Map<number, number[]>} */
  #pointers = new Map();
  /** @type {WeakSet<HTMLCanvasElement>} */
  #watched = new WeakSet();

  turn() {
    this.#turn = { from: this.turns, at: reducedMotion.matches ? -Infinity : performance.now() };
    this.quarters += 1;
    this.pan = [0, 0];
    update();
  }

  /** @param {HTMLCanvasElement} canvas */
  #watch(canvas) {
    if (this.#watched.has(canvas)) return;
    this.#watched.add(canvas);
    /** @param {PointerEvent} event */
    const track = ({ pointerId, offsetX, offsetY, buttons, type }) => {
      const [before, now] = [this.#pointers.get(pointerId), [offsetX, offsetY]];
      this.#pointers.set(pointerId, now);
      if (!before || !buttons || type === "pointerdown") return;
      this.pan = this.pan.map((at, axis) => at + (now[axis] - before[axis]) / this.#pointers.size);
      update();
    };
    canvas.addEventListener("pointerdown", track);
    canvas.addEventListener("pointermove", track);
    canvas.addEventListener("pointerleave", ({ pointerId }) => this.#pointers.delete(pointerId));
  }

  /**
   * @param {Frame} frame @param {HTMLCanvasElement} canvas @param {Layout["area"]} area @param {number} now
   * @param {Spot} [followed] A cell to bring into view.
   */
  look(frame, canvas, area, now, followed) {
    this.#watch(canvas);
    const done = clamp((now - this.#turn.at) / TURN_MS, 0, 1);
    this.turns = this.#turn.from + (this.quarters - this.#turn.from) * done * done * (3 - 2 * done);
    if (done < 1) update();

    const { k } = zoomTransform(canvas);
    const half = [(area.right - area.left) / 2, (area.bottom - area.top) / 2];
    const middle = [area.left + half[0], area.top + half[1]];
    const growth = k / this.zoom;
    const pointers = [...this.#pointers.values()];
    this.zoom = k;
    // What lies under the pointer, or between two fingers, stays there.
    this.pan = this.pan.map((at, axis) => {
      const anchor = pointers.reduce((sum, pointer) => sum + (pointer[axis] - middle[axis]) / pointers.length, 0);
      return anchor + (at - anchor) * growth;
    });
    const land = new Land(frame, area, this);
    const stray = followed && land.point(followed).map((at, axis) => at - middle[axis]);
    const lost = stray?.some((by, axis) => Math.abs(by) > LEEWAY * half[axis]);
    const wanted = this.pan;
    this.pan = wanted.map((at, axis) => {
      const slack = Math.max(0, land.extent[axis] / 2 - half[axis]);
      return clamp(stray && lost ? at - stray[axis] : at, -slack, slack);
    });
    land.origin = land.origin.map((at, axis) => at + this.pan[axis] - wanted[axis]);
    return land;
  }
}
