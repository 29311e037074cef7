// What a tracer records of one call. src/trace/run.rs reads the same form.

/** @import { Outcome } from "../../model/program/outcome.js" */

/**
 * A set, a queue or a tuple is a list. A dictionary has entries, and so has an object, which is a `record`.
 * @typedef {null | boolean | number | string | ValueList | { entries: [Value, Value][], record?: boolean }} Value
 */
/** @typedef {Value[]} ValueList */

/** With no value, the variable is out of scope. `cut` says that part is left out. @typedef {{ step: number, value?: Value, cut?: boolean }} State */

/**
 * A step is one line that has been run, with the variables as it leaves them.
 * @typedef {object} Trace
 * @property {number[]} lines
 * @property {{ name: string, states: State[] }[]} variables
 * @property {[step: number, text: string][]} prints
 * @property {Outcome} outcome A time-out if the tracer stopped it.
 */

export const TRACE_LIMITS = {
  steps: 20_000,
  prints: 200,
  text: 80,
  depth: 4,
  /** The items of one value, for each cell of the grid. */
  itemsPerCell: 40,
  /** An array with this many rows and columns was made for the largest grid, and only its corner is kept. */
  oversize: 100,
};

/** Larger grids take more steps than anyone would follow. */
export const MAX_TRACED_SIDE = 16;
