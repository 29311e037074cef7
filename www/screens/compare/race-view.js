// Two boards side by side, with their counters.

/** @import { Recording } from "#core" */
/** @import { Layer } from "../board/board.js" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Board } from "../board/board.js";
import { MAP_LAYERS } from "../board/map.js";
import { zoomButtons } from "../board/tools.js";
import { state, update } from "../state.js";
import { compareText } from "../text/compare.js";
import { number } from "../text/language.js";
import { panelText } from "../text/panels.js";
import { methodChoice } from "../views/method-choice.js";
import { heading } from "../views/narration.js";
import { playerButtons } from "../views/transport.js";
import { counters, recordingStatus } from "../views/work.js";
import { clock, frames, player, runs, setClock, totals } from "./race.js";

const MAX_RINGS = 2000;

const boards = [0, 1].map((side) => new Board({ testId: `board-${side + 1}` }));

/** @type {WeakMap<Recording, Uint32Array>} */
const ownLadders = new WeakMap();

/** `row, col, vertical, time` of the ladders that only one side places, once both runs are whole. @param {number} side */
function laddersOnlyOf(side) {
  const [own, other] = [side, 1 - side].map((i) => runs()[i].recording);
  if ([own, other].some((run) => !run.complete || run.cutShort)) return undefined;
  if (!ownLadders.has(own)) ownLadders.set(own, own.laddersNotIn(other));
  return ownLadders.get(own);
}

/** @param {number} side @returns {Layer} */
const ringsOf =
  (side) =>
  (pen, { t }) => {
    const ladders = laddersOnlyOf(side) ?? [];
    const { top, left, bottom, right } = pen.view;
    const radius = Math.max(3, pen.size * 0.36);
    const path = new Path2D();
    for (let i = 0, rings = 0; i < ladders.length && rings < MAX_RINGS; i += 4) {
      const [row, col, vertical, time] = [ladders[i], ladders[i + 1], ladders[i + 2], ladders[i + 3]];
      if (time > t || row < top - 1 || row >= bottom || col < left - 1 || col >= right) continue;
      const [x, y] = pen.middle({ row, col }, { row: row + vertical, col: col + 1 - vertical });
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
      rings++;
    }
    pen.stroke(path, pen.theme.pointed, pen.size < 16 ? 1 : 2.5);
  };

/** @param {Frame} frame @param {number} side */
function lane(frame, side) {
  const text = compareText();
  const choose = (/** @type {string} */ method) =>
    update({ compare: { ...state.compare, methods: state.compare.methods.with(side, method) } });
  return html`<div class="lane">
    <div class="lane-head">
      ${methodChoice(text.methods[side], state.compare.methods[side], choose)}
      <p>${panelText().spent} <b>${number(frame.status.spent)}</b></p>
    </div>
    ${boards[side].view(frame, html`<div class="board-tools">${zoomButtons(boards[side])}</div>`)}
    <section class="card lane-work">
      <h2>${frame.event.kind === "done" ? text.finishedAfter(frame.status.clock) : heading(frame)}</h2>
      ${counters(frame)} ${recordingStatus(frame)}
    </section>
  </div>`;
}

/** @param {unknown} parts */
export function raceView(parts) {
  const text = compareText();
  const tied = laddersOnlyOf(0);
  const ties = tied && (tied.length > 0 ? text.tiedLadders(tied.length / 4) : text.sameLadders);
  return html`<main class="compare">
    <div class="compare-head">${parts} <p class="hint" data-testid="ties">${text.oneClock} ${ties}</p></div>
    ${frames().map(lane)}
  </main>`;
}

export function raceTransport() {
  const label = compareText().clock;
  const now = Math.floor(clock());
  const scrub = (/** @type {{ target: HTMLInputElement }} */ { target }) => setClock(target.valueAsNumber);
  return html`<footer class="transport">
    ${playerButtons(player)}
    <label class="clock timeline">
      <span>${label} <b>${number(now)}</b></span>
      <input type="range" aria-label=${label} aria-busy=${runs().some(({ recorder }) => recorder.busy)} min="0" max=${Math.max(...totals())} .value=${live(String(now))} @input=${scrub} />
    </label>
  </footer>`;
}

/** @param {number} now */
export function drawRace(now) {
  for (const [side, frame] of frames().entries())
    boards[side].draw(frame, now, { layers: [...MAP_LAYERS, ringsOf(side)] });
}
