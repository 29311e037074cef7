// The question that Present puts before each of Prim's ladders. Kruskal's is a step of its own.

import { html } from "lit-html";
/** @import { Frame } from "../../model/replay.js" */
import { presentText } from "../../i18n/present.js";
import { isPlaying } from "../../model/playback.js";
import { sentence } from "../../ui/player/narration.js";
import { presses } from "./clicker.js";

/** @param {Frame} frame */
export const asksForLadder = ({ recording, t }) => !isPlaying() && recording.popsLadderNext(t);

/** Among the key steps, the last push is a stop only for the question's sake. A dropped entry is one in itself. @param {Frame} frame */
export const onlyAsks = (frame) =>
  asksForLadder(frame) && presses() === "key" && !(frame.event.kind === "stale" && frame.event.crossing.price > 0);

/** A highlight on the last push would be taken for the answer. @param {Frame} frame @returns {Frame} */
export const withoutHint = (frame) =>
  onlyAsks(frame)
    ? { ...frame, event: { kind: "phase", phase: "grow" }, status: { ...frame.status, candidate: null } }
    : frame;

/** @param {Frame} frame */
export const ladderQuestion = (frame) =>
  html`${onlyAsks(frame) ? presentText().heapIsReady : sentence(frame)} <b>${presentText().askForLadder}</b>`;
