// The Compare tab: two methods on one grid, or all of them on growing grids.

import { html } from "lit-html";
import { state, update } from "../state.js";
import { compareText } from "../text/compare.js";
import { controlText } from "../text/controls.js";
import { drawGrowth, growthView, stopSurvey } from "./growth.js";
import { player, stopRace, tick } from "./race.js";
import { drawRace, raceTransport, raceView } from "./race-view.js";

const racing = () => state.compare.part === "race";

/** @param {typeof state.compare.part} part @param {string} label */
const partButton = (part, label) =>
  html`<button type="button" aria-pressed=${part === state.compare.part} @click=${() => update({ compare: { ...state.compare, part }, playing: false })}>${label}</button>`;

/** @type {import("../tabs.js").Tab} */
export const compareTab = {
  label: () => controlText().tabs.compare,
  view() {
    const parts = html`<div class="joined">${partButton("race", compareText().sideBySide)}${partButton("growth", compareText().timeOut)}</div>`;
    return racing() ? html`${raceView(parts)} ${raceTransport()}` : growthView(parts);
  },
  draw: (_, now) => (racing() ? drawRace(now) : drawGrowth()),
  tick: (now) => racing() && tick(now),
  leave() {
    stopRace();
    stopSurvey();
  },
  player,
};
