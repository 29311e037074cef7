// The lesson's own runs on the teaching example. Every verdict is read from them.

import { memoize, range } from "es-toolkit";
/** @import { BorderRow, Event } from "#core" */
/** @import { Spot } from "../../model/cells.js" */
import { sameCell } from "../../model/cells.js";
import { EXAMPLES } from "../../model/examples.js";
import { Replay } from "../../model/replay.js";

export const TERRAIN = EXAMPLES.teaching;
/** More rows than any list of this small grid has. */
export const ALL_ROWS = 4 * TERRAIN.cells.length;

export class LessonRun extends Replay {
  /** @param {string} method */
  constructor(method) {
    super(TERRAIN, method);
    this.finish();
    this.events = range(this.recording.steps + 1).map((t) => this.recording.event(t));
  }

  /**
   * The steps of one kind, each with its time.
   * @template {Event["kind"]} Kind
   * @param {Kind} kind
   */
  all(kind) {
    const found = this.events.flatMap((event, t) => (event.kind === kind ? [{ ...event, t }] : []));
    return /** @type {(Extract<Event, { kind: Kind }> & { t: number })[]} */ (found);
  }

  /** The time of the latest step of a kind before `t`. @param {Event["kind"]} kind @param {number} t */
  lastBefore(kind, t) {
    return this.events.slice(0, t).findLastIndex((event) => event.kind === kind);
  }

  /** The first time at which every region is known. */
  get labelled() {
    return this.lastBefore("region-done", Infinity);
  }

  /** The method's whole list of borders. @param {number} t */
  borders(t) {
    return this.recording.borders(t, ALL_ROWS).rows;
  }
}

/** The grid is small, so each run is made once and kept. */
export const lessonRun = memoize((/** @type {string} */ method) => new LessonRun(method));

/** The entry for the side between two cells, if the list has one. @param {BorderRow[]} rows @param {Spot} a @param {Spot} b */
export const between = (rows, a, b) =>
  rows.find(
    ({ crossing: { from, to } }) => (sameCell(from, a) && sameCell(to, b)) || (sameCell(from, b) && sameCell(to, a)),
  );
