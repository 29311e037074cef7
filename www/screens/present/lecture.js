// The state of a presentation, and where each press of the clicker leads.

import { range } from "es-toolkit";
/** @import { Problem } from "#core" */
/** @import { PageStride } from "../../model/strides.js" */
import { trackBy } from "../../features/stepping/player.js";
import { Player } from "../../model/playback.js";
import { store } from "../../model/store.js";
import { advance } from "../../model/strides.js";
import { pageFrame, pageProblem, workspace } from "../../model/workspace.js";

/** @typedef {PageStride | "key" | "marked"} Presses Where a press stops. */

const [lecture, setLecture] = store({
  revealedFor: /** @type {Problem | null} */ (null),
  /** At step 0 the question stands alone until the first press. */
  planShown: false,
  presses: /** @type {Presses} */ ("key"),
  /** Whether the code stands in place of the data. */
  code: false,
  /** Whether the graph stands beside the map. */
  both: false,
});

export { lecture };

/** @param {Partial<Pick<typeof lecture, "presses" | "code" | "both">>} changes */
export const arrange = (changes) => setLecture(changes);

export const answerShown = () => lecture.revealedFor === pageProblem();

/** @param {boolean} shown */
export const showAnswer = (shown) => setLecture({ revealedFor: shown ? pageProblem() : null });

export const beginLecture = () =>
  setLecture({ revealedFor: null, planShown: false, presses: workspace.stops.length > 0 ? "marked" : "key" });

/** Marks go with their run, and then the key steps take over. */
export const presses = () => (lecture.presses === "marked" && workspace.stops.length === 0 ? "key" : lecture.presses);

/** What Play goes by. Marked stops are about as few as phases. @returns {PageStride} */
export function playedStride() {
  const kind = presses();
  if (kind === "key") return "idea";
  return kind === "marked" ? "phase" : kind;
}

/** @param {number} t @param {boolean} forward */
function nextStop(t, forward) {
  const [{ stops, replay }, kind] = [workspace, presses()];
  if (kind === "key") return replay.recording.keyStep(t, forward);
  if (kind !== "marked") return advance(replay.recording, t, kind, forward ? 1 : -1);
  return forward
    ? (stops.find((stop) => stop > t) ?? replay.recording.steps)
    : (stops.findLast((stop) => stop < t) ?? 0);
}

/** A clicker has only two buttons, so they also bring out the plan before the start and the answer after the end. */
class Clicker extends Player {
  /** @param {number} stops */
  stepBy(stops) {
    const { t, event } = pageFrame();
    if (t === 0 && lecture.planShown !== stops > 0) setLecture({ planShown: stops > 0 });
    else if (stops > 0 && event.kind === "done" && !answerShown()) showAnswer(true);
    else super.stepBy(stops);
  }
}

export const clicker = new Clicker({
  ...trackBy(playedStride),
  after: (stops) => range(Math.abs(stops)).reduce((t) => nextStop(t, stops > 0), workspace.replay.t),
});
