// Keeps the address and the page's state the same, without adding to the history.

import { keepGrid } from "../saved.js";
import { state } from "../state.js";
import { addressLink, openLink } from "./open.js";
import { fingerprint } from "./packing.js";
import { fragment, gridParts, otherParts, readyGridParts } from "./write.js";

// Safari refuses more than 100 changes of address in 30 seconds. These allow 85.
const BURST = 10;
const GAP_MS = 400;
const PLAYING_GAP_MS = 5000;
/** Writing costs a good part of a frame, so it waits while the timeline is dragged. */
const REST_MS = 60;

/** The address as it was last read or written, and the state that it stands for. Null while a link is opening. */
let known = /** @type {{ hash: string, cells: unknown, others: string } | null} */ (null);
/** When the writes so far will have been paid for, at one for each gap. */
let paidAt = 0;
let writtenAt = 0;
let retry = 0;
let moved = { target: 0, at: 0 };

function noteAddress() {
  known = { hash: location.hash, cells: state.loaded.problem.cells, others: otherParts() };
}

/** The address then stays as it was typed, or empty, until something changes. */
export async function openAddress() {
  const { hash } = location;
  known = null;
  await openLink(addressLink());
  if (hash === location.hash) noteAddress();
}

/** @param {string} parts */
function write(parts) {
  try {
    history.replaceState(null, "", `#${parts}`);
  } catch {
    // Some frames and viewers have no address that may change.
  }
  noteAddress();
}

/** A grid too long for a link stays in this browser, and the address only names it. */
const storedParts = () => `stored=${fingerprint(state.loaded.problem)}`;

/** Runs after each render. */
export function followState() {
  // An address that has just been changed by hand is about to be opened.
  if (known?.hash !== location.hash) return;
  const { problem } = state.loaded;
  if (known.cells === problem.cells && known.others === otherParts()) return;
  const now = performance.now();
  if (state.playing && now < writtenAt + PLAYING_GAP_MS) return;
  if (moved.target !== state.target && !state.playing) moved = { target: state.target, at: now };
  const wait = Math.max(paidAt - BURST * GAP_MS, moved.at + REST_MS) - now;
  clearTimeout(retry);
  if (wait > 0) {
    retry = window.setTimeout(followState, wait);
    return;
  }
  const grid = readyGridParts();
  if (grid === undefined) return;
  [paidAt, writtenAt] = [Math.max(paidAt, now) + GAP_MS, now];
  if (grid === null) keepGrid();
  write(fragment(grid ?? storedParts()));
}

/** Reloads on the same grid with all else as it first is, so as not to meet the same error again. */
export async function restart() {
  const plain = otherParts({ method: "kruskal", compression: false, bysize: false, step: 0, view: "map", tab: false });
  await keepGrid();
  write(fragment((await gridParts()) ?? storedParts(), plain));
  location.reload();
}
