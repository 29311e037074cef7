// Two boards side by side, with their counters.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
/** @import { Recording } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
/** @import { Layer } from "../../ui/board/scene.js" */
/** @import { FieldEvent } from "../../ui/widgets/fields.js" */
import { compareText } from "../../i18n/compare.js";
import { number } from "../../i18n/language.js";
import { methodText } from "../../i18n/methods.js";
import { panelText } from "../../i18n/panels.js";
import { latest } from "../../model/latest.js";
import { pause } from "../../model/playback.js";
import { pageProblem } from "../../model/workspace.js";
import { Board } from "../../ui/board/board.js";
import { MAP_LAYERS } from "../../ui/board/map.js";
import { boardTools } from "../../ui/board/tools.js";
import { playerButtons } from "../../ui/player/buttons.js";
import { plainCaption } from "../../ui/player/caption.js";
import { heading } from "../../ui/player/narration.js";
import { counters, largestCount, recordingStatus } from "../../ui/player/work.js";
import { methodChoice } from "../../ui/widgets/method-choice.js";
import { finishLine, race, raceClock, raceFrames, racePlayer, raceRuns, startRace } from "./race.js";

const MAX_RINGS = 2000;

export const laneBoards = [new Board("board-1"), new Board("board-2")];

const ownLadders = latest((/** @type {Recording} */ a, /** @type {Recording} */ b) => [
  a.laddersNotIn(b),
  b.laddersNotIn(a),
]);

/** `row, col, vertical, time` of the ladders that only one side places, once both runs are whole. @param {number} side */
function laddersOnlyOf(side) {
  const [a, b] = raceRuns().map(({ recording }) => recording);
  return [a, b].every((run) => run.complete && !run.cutShort) ? ownLadders(a, b)[side] : undefined;
}

/** @param {number} side @returns {Layer} */
const ringsOf =
  (side) =>
  (pen, { t }) => {
    const ladders = laddersOnlyOf(side) ?? [];
    const { top, left, bottom, right } = pen.view;
    const radius = Math.max(3, pen.size * 0.36);
    const path = pen.path();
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

/** @param {Frame} frame @param {number} side @param {number} fullBar */
function lane(frame, side, fullBar) {
  const text = compareText();
  const choose = (/** @type {string} */ method) => {
    pause();
    startRace(race.methods.with(side, method));
  };
  return html`<div class="lane">
    <div class="lane-head">
      ${methodChoice(text.methods[side], race.methods[side], choose)}
      <p>${panelText().spent} <b>${number(frame.status.spent)}</b></p>
    </div>
    ${laneBoards[side].view({ frame, layers: [...MAP_LAYERS, ringsOf(side)] }, boardTools(laneBoards[side]))}
    <section class="card lane-work">
      <h2>${frame.event.kind === "done" ? text.finishedAfter(frame.status.clock) : heading(frame)}</h2>
      ${counters(frame, fullBar)}
    </section>
    ${recordingStatus(frame)}
  </div>`;
}

/** @param {unknown} parts */
export function raceView(parts) {
  const text = compareText();
  const fullBar = Math.max(...raceRuns().map(({ outcome }) => largestCount(outcome.work)));
  const tied = laddersOnlyOf(0);
  const ties = tied && (tied.length > 0 ? text.tiedLadders(tied.length / 4) : text.sameLadders);
  return html`<main class="compare">
    <div class="compare-head">${parts} <p class="hint" data-testid="ties">${text.oneClock} ${ties}</p></div>
    ${raceFrames().map((frame, side) => lane(frame, side, fullBar))}
  </main>
  ${clockBar()}`;
}

function clockBar() {
  const label = compareText().clock;
  const scrub = (/** @type {FieldEvent} */ { target }) => racePlayer.seek(target.valueAsNumber);
  return html`<footer class="transport">
    ${playerButtons(racePlayer)}
    <label class="clock timeline">
      <span>${label} <b>${number(raceClock())}</b></span>
      <input type="range" aria-label=${label} aria-busy=${raceRuns().some(({ busy }) => busy)} min="0" max=${finishLine()} .value=${live(String(raceClock()))} @input=${scrub} />
    </label>
  </footer>`;
}

export function raceCaption() {
  const lines = raceFrames().map(
    ({ method, status }) =>
      html`${methodText().about[method.id].name} · ${panelText().spent} <b>${number(status.spent)}</b><br />`,
  );
  return plainCaption(`${compareText().clock} ${number(raceClock())}`, lines, pageProblem());
}
