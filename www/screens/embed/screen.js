// Embed mode: the board, the sentence and the controls, for a frame in another page.

import { html } from "lit-html";
import { boardTools } from "../board/tools.js";
import { fragment, linkTo, readyGridParts } from "../link/write.js";
import { elapsedSeconds, player, seek, tick } from "../playback.js";
import { state, update } from "../state.js";
import { shareText } from "../text/share.js";
import { narration } from "../views/narration.js";
import { transport } from "../views/transport.js";
import { board, watchTab } from "../views/watch.js";

/** The last step of a loop stays long enough to be read. */
const REST_MS = 2000;

/** @type {number[] | undefined} The first and last step that playing goes round. */
let loop;
/** @type {number | null} */
let restingSince = null;

/** @param {typeof loop} range */
export function startLoop(range) {
  loop = range;
  if (!loop) return;
  if (state.target < loop[0] || state.target > loop[1]) seek(loop[0]);
  update({ playing: !matchMedia("(prefers-reduced-motion: reduce)").matches });
}

/** @param {number} target */
function playFrom(target) {
  seek(target);
  update({ playing: true });
}

/** @param {number} now @param {number[]} range */
function tickInLoop(now, [from, to]) {
  const { recording, recorder } = state.loaded;
  const end = recorder.busy ? to : Math.min(to, recording.steps);
  if (state.t >= from && state.t < end) {
    restingSince = null;
    tick(now);
    if (state.t >= end) playFrom(end);
    return;
  }
  elapsedSeconds(now);
  restingSince ??= now;
  const rested = now - restingSince >= REST_MS;
  if (rested) restingSince = null;
  playFrom(state.t < from || rested ? from : end);
}

/** @type {import("../tabs.js").Tab} */
export const embedTab = {
  label: () => "",
  unlisted: true,
  view(frame) {
    const grid = readyGridParts();
    return html`
      <main class="embed">
        <h1 class="unseen" lang="en">Terrain Ladders</h1>
        ${board.view(frame, boardTools(board, frame))}
        <div class="side">
          ${narration(frame)}
          ${grid && html`<a href=${linkTo(fragment(grid))} target="_blank" rel="noopener">${shareText().openFull}</a>`}
        </div>
      </main>
      ${transport(frame)}
    `;
  },
  draw: (frame, now) => watchTab.draw(frame, now),
  tick(now) {
    if (loop && state.playing) return tickInLoop(now, loop);
    restingSince = null;
    tick(now);
  },
  leave() {
    loop = undefined;
  },
  get player() {
    return player;
  },
};
