// How far one press of Next goes.

/** @import { Recording } from "#core" */

/** `idea` stops where Play stays. The others are the core's strides, from the shortest to the longest. */
export const STRIDES = /** @type {const} */ (["idea", "check", "move", "milestone", "phase"]);

/** @typedef {(typeof STRIDES)[number]} PageStride */

/**
 * The step that lies `count` stops after `t`, or before it if `count` is negative.
 * @param {Recording} recording
 * @param {number} t
 * @param {PageStride} stride
 * @param {number} count
 */
export const advance = (recording, t, stride, count) =>
  stride === "idea" ? recording.advanceIdeas(t, count) : recording.advance(t, stride, count);
