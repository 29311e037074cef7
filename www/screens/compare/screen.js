// The Compare tab: two methods on one grid, or all of them on growing grids.

import { isEqual } from "es-toolkit";
import { html } from "lit-html";
/** @import { Terrain } from "#core" */
/** @import { PageScreen } from "../../ui/screen.js" */
import { checkMethod } from "#core";
import { compareText } from "../../i18n/compare.js";
import { controlText } from "../../i18n/controls.js";
import { TERRAINS } from "../../i18n/terrains.js";
import { positionPart } from "../../model/link/link.js";
import { pause } from "../../model/playback.js";
import { store } from "../../model/store.js";
import { surveyOf } from "../../model/survey.js";
import { switches } from "../../ui/widgets/buttons.js";
import { terrainChoice } from "../../ui/widgets/fields.js";
import { growthView } from "./growth.js";
import { askedClock, FIRST_RIVALS, freeRace, race, racePlayer, startRace } from "./race.js";
import { laneBoards, raceCaption, raceView } from "./race-view.js";

const [compare, setCompare] = store({
  part: /** @type {"race" | "growth"} */ ("race"),
  terrain: /** @type {Terrain} */ ("noise"),
});

const racing = () => compare.part === "race";

/** @param {typeof compare.part} part */
function showPart(part) {
  pause();
  setCompare({ part });
}

/** @type {PageScreen} */
export const compareScreen = {
  label: () => controlText().tabs.compare,
  view() {
    const text = compareText();
    const parts = html`<div class="joined">${switches({ race: text.sideBySide, growth: text.timeOut }, compare.part, showPart)}</div>`;
    if (racing()) return raceView(parts);
    return growthView(
      [parts, terrainChoice(text.terrain, compare.terrain, (terrain) => setCompare({ terrain }))],
      compare.terrain,
    );
  },
  leave() {
    freeRace();
    surveyOf.clear();
  },
  player: () => (racing() ? racePlayer : undefined),
  boards: () => (racing() ? laneBoards : []),
  caption: raceCaption,
  write: () => ({
    race: !isEqual(race.methods, FIRST_RIVALS) && race.methods.join(),
    clock: askedClock() > 0 && positionPart(askedClock()),
    growth: !racing() && compare.terrain,
  }),
  read(link) {
    const rivals = link.matching("race", /^[^,]+,[^,]+$/)?.split(",") ?? FIRST_RIVALS;
    const [clock, terrain] = [link.position("clock"), link.oneOf("growth", TERRAINS)];
    for (const method of rivals) checkMethod(method);
    return () => {
      startRace(rivals, clock);
      setCompare({ part: terrain ? "growth" : "race", terrain: terrain ?? compare.terrain });
    };
  },
};
