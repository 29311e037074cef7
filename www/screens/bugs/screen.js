// The Find my bug tab: from a program's answers to its likely mistake.

import { attempt } from "es-toolkit";
import { html } from "lit-html";
/** @import { Counterexample } from "#core" */
/** @import { PageScreen } from "../../ui/screen.js" */
import { parse } from "#core";
import { bugText } from "../../i18n/bugs.js";
import { plainCaption } from "../../ui/player/caption.js";
import { switches } from "../../ui/widgets/buttons.js";
import { departureBoards, departureSentence, ladderStepper } from "./departure.js";
import { bugs, readHunt, showPart, tell, typeAnswer, writeHunt } from "./hunt.js";
import { huntView } from "./hunt-view.js";
import { limitsView } from "./limits-view.js";
import { mistakeView } from "./mistake-view.js";
import { languageChoice } from "./snippets.js";

/** The counterexample whose two boards are in view. */
const comparedExample = () => (bugs.part === "wrong" && bugs.step !== null ? bugs.open?.example : undefined);

/** @type {PageScreen} */
export const bugsScreen = {
  label: () => bugText().tab,
  ownGrid: true,
  view: () => html`<main class="bugs">
    <div class="bugs-head">
      <div class="joined">${switches(bugText().parts, bugs.part, showPart)}</div>
      ${languageChoice(bugs.part === "wrong")}
    </div>
    ${bugs.part === "wrong" ? html`${huntView()} ${mistakeView()}` : limitsView()}
  </main>`,
  /** Here a paste is an answer. A grid with no answer is left for the page to load. */
  takePaste(text) {
    tell(text);
    const isGrid = bugs.unread === "no-number" && attempt(() => parse(text))[0] === null;
    if (isGrid) typeAnswer(bugs.draft);
    return !isGrid;
  },
  // The keys scroll the page as usual until there are ladders to step through.
  player: () => comparedExample() && ladderStepper,
  boards: () => (comparedExample() ? departureBoards : []),
  caption() {
    const example = /** @type {Counterexample} */ (comparedExample());
    return plainCaption(bugText().sides.join(" · "), departureSentence(example, bugs.step ?? 0), example.problem);
  },
  write: writeHunt,
  read: readHunt,
};
