// Step 0: the question, the rules, and the ways to go on.

import { html } from "lit-html";
/** @import { Frame } from "../../model/replay.js" */
import { heightField } from "../../features/input/height-field.js";
import { judgeNote, methodSwitch } from "../../features/stepping/narration.js";
import { runPlayer } from "../../features/stepping/player.js";
import { viewRefusal } from "../../features/stepping/view-menu.js";
import { figure, PROBLEM_URL } from "../../i18n/phrases.js";
import { problemText } from "../../i18n/problem.js";
import { keepForBack, openScreen } from "../../model/navigation.js";
import { isUntouched } from "../../model/opening.js";
import { chooseGame, fitsPractice } from "../../model/practice.js";
import { focusAfterRender } from "../../ui/after-render.js";
import { amount } from "../../ui/player/narration.js";
import { recordingStatus } from "../../ui/player/work.js";
import { button } from "../../ui/widgets/buttons.js";
import { icon } from "../../ui/widgets/icons.js";
import { freeMoveSketch, ladderSketch } from "./rule-sketches.js";

/** The card goes with step 0, and would take the focus with it. @param {() => void} move */
function leaveCard(move) {
  move();
  focusAfterRender(".transport .primary", { preventScroll: true });
}

function tryByHand() {
  keepForBack();
  chooseGame("build");
  openScreen("practise");
}

/** @param {Frame} frame */
function justTheAnswer({ overview }) {
  const toEnd = () => leaveCard(() => runPlayer.seek(Infinity));
  return html`<button type="button" class="link" data-testid="answer" data-value=${overview.cost} @click=${toEnd}>${problemText().justTheAnswer}</button>`;
}

/** @param {Frame} frame */
export function problemCard(frame) {
  const text = problemText();
  const { problem, recording } = frame;
  const { free, ladder } = recording.ruleExamples();
  // Until the toolbar has the height, the rule holds its field. A field's value is no part of the text that is spoken.
  const height = isUntouched()
    ? html`<span class="unseen" aria-hidden="true">${problem.height}</span>${heightField(problem.height)}`
    : figure(problem.height);
  return html`<section class="card problem">
    <div data-testid="narration" data-kind="intro">
      <h2>${text.question}</h2>
      <p>${text.heights}</p>
      <p class="rule free">${freeMoveSketch(free)}<span>${text.freeRule(height)}</span></p>
      <p class="rule">${ladderSketch(ladder)}<span>${text.ladderRule}</span></p>
    </div>
    <div class="problem-actions">
      ${button(html`${icon("play")} ${text.showMe}`, () => leaveCard(() => runPlayer.toggle()), "primary")}
      ${fitsPractice(problem) ? button(text.letMeTry, tryByHand) : null} ${isUntouched() ? justTheAnswer(frame) : methodSwitch()}
    </div>
    ${viewRefusal(frame)} ${recordingStatus(frame)}
    <p class="problem-foot">
      ${isUntouched() ? null : html`<a href=${PROBLEM_URL} target="_blank" rel="noreferrer">${text.fullProblem}</a>`}
      ${judgeNote(frame)}
      <span hidden>${amount("total", 0)}</span>
    </p>
  </section>`;
}
