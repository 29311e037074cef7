// "Why is this safe?": the evidence for the latest step, while the user asks for it.

/** @import { Cut } from "#core" */
/** @import { Frame } from "./views/frame.js" */
import { state } from "./state.js";

const MAX_CROSSINGS = 200;

/** @typedef {{ cut?: Cut, inside?: Uint32Array, route?: Uint32Array }} Proof */

/** @type {{ recording?: unknown, t?: number, proof: Proof }} */
let latest = { proof: {} };

/** Whether the step has a proof to offer. @param {Frame} frame */
export function hasProof({ event, status }) {
  if (event.kind !== "prune") return ["ladder", "skip", "stale"].includes(event.kind);
  return JSON.stringify(event.crossing) !== JSON.stringify(status.candidate);
}

/** @param {Frame} frame @returns {Proof} */
export function shownProof({ recording, t }) {
  if (!state.why) return {};
  if (latest.recording !== recording || latest.t !== t) {
    const [cut, inside] = recording.cut(t, MAX_CROSSINGS) ?? [];
    latest = { recording, t, proof: { cut, inside, route: recording.route(t) } };
  }
  return latest.proof;
}
