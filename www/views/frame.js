// What one render reads from the core, gathered once.

/** @import { Event, Place, Status } from "#core" */
/** @import { Loaded, Pointer } from "../state.js" */

/** @typedef {Loaded & { t: number, status: Status, event: Event, pointer: Pointer, pointed: Place | null }} Frame */

/** @param {Loaded} loaded @param {number} t @param {Pointer} [pointer] @returns {Frame} */
export function frameOf(loaded, t, pointer = {}) {
  const { recording } = loaded;
  const pointed = pointer.cell ? recording.place(t, pointer.cell.row, pointer.cell.col) : null;
  return { ...loaded, t, status: recording.status(t), event: recording.event(t), pointer, pointed };
}
