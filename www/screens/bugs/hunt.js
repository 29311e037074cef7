// The tab's state: the answers so far, and the mistake that is open.

/** @import { Counterexample, Findings } from "#core" */
import { BugHunt } from "#core";
import { update } from "../state.js";

export const bugs = {
  /** @type {"wrong" | "limits"} */
  part: "wrong",
  /** What is typed and not yet checked. */
  draft: "",
  /** @type {ReturnType<BugHunt["tell"]>} */
  unread: undefined,
  /** @type {{ id: string, example?: Counterexample } | null} */
  open: null,
  /** @type {number | null} How many ladders the two boards show, or null before they are asked for. */
  step: null,
  /** @type {string | null} The selector of what should have the focus after the next render. */
  focus: null,
};

/** @param {Partial<typeof bugs>} changes */
export function change(changes) {
  Object.assign(bugs, changes);
  update();
}

/** @type {BugHunt | undefined} It lasts as long as the page, so the answers survive a visit to another tab. */
let core;
/** @type {Findings | undefined} */
let latest;

function hunt() {
  core ??= new BugHunt();
  return core;
}

export function findings() {
  latest ??= hunt().findings();
  return latest;
}

/** @param {string | undefined} id */
export const openMistake = (id) => change({ open: id ? { id, example: hunt().counterexample(id) } : null, step: null });

function reconsider() {
  latest = undefined;
  const { suspects, trials, next } = findings();
  // The control that had the focus goes with the last answer, or with the last grid.
  const focus = trials.length === 0 ? "#bug-answer" : next ? null : ".diagnosis";
  change({ draft: "", unread: undefined, focus });
  openMistake(suspects.length === 1 ? suspects[0] : undefined);
}

/** Takes a number or a console, or notes the reason why not. @param {string} text */
export function tell(text) {
  const unread = hunt().tell(text);
  if (!unread) reconsider();
  change({ part: "wrong", unread });
}

export function takeBack() {
  hunt().undo();
  reconsider();
}

export function restart() {
  core?.free();
  core = undefined;
  reconsider();
}
