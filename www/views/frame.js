// What one render reads from the core, gathered once.

/** @import { Event, Place, Status } from "#core" */
/** @import { Loaded, Pointer } from "../state.js" */
import { state } from "../state.js";

/** @typedef {Loaded & { t: number, status: Status, event: Event, pointer: Pointer, pointed: Place | null }} Frame */

/** @returns {Frame} */
export function currentFrame() {
  const { loaded, t, pointer } = state;
  const { recording } = loaded;
  const pointed = pointer.cell ? recording.place(t, pointer.cell.row, pointer.cell.col) : null;
  return { ...loaded, t, status: recording.status(t), event: recording.event(t), pointer, pointed };
}
