// Presenting: the board, the sentence and the panels, large enough for the back of a room.

import { html } from "lit-html";
/** @import { Problem } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
/** @import { PageScreen } from "../../ui/screen.js" */
import { RunBoard } from "../../features/stepping/board.js";
import { runTrack } from "../../features/stepping/player.js";
import { transport } from "../../features/stepping/transport.js";
import { controlText } from "../../i18n/controls.js";
import { panelText } from "../../i18n/panels.js";
import { presentText } from "../../i18n/present.js";
import { navigation, openScreen } from "../../model/navigation.js";
import { Player } from "../../model/playback.js";
import { settings } from "../../model/settings.js";
import { store } from "../../model/store.js";
import { pageFrame, pageProblem, workspace } from "../../model/workspace.js";
import { focusAfterRender } from "../../ui/after-render.js";
import { panels } from "../../ui/panels/panels.js";
import { runCaption } from "../../ui/player/caption.js";
import { amount, heading, sentence } from "../../ui/player/narration.js";
import { recordingStatus } from "../../ui/player/work.js";
import { button, iconButton } from "../../ui/widgets/buttons.js";
import { icon } from "../../ui/widgets/icons.js";
import { toggleKeysDialog } from "../../ui/widgets/keys-dialog.js";

/** The board's type and lines grow with the screen up to this. */
const MOST_ENLARGED = 1.45;

const board = new RunBoard();
const [presentation, setPresentation] = store({ revealedFor: /** @type {Problem | null} */ (null) });

const answerShown = () => presentation.revealedFor === pageProblem();

/** @param {boolean} shown */
const showAnswer = (shown) => setPresentation({ revealedFor: shown ? pageProblem() : null });
const toggleAnswer = () => showAnswer(!answerShown());

function startPresenting() {
  showAnswer(false);
  openScreen("present");
  // Where full screen is missing or refused, the presentation fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function stopPresenting() {
  openScreen(navigation.previous);
  focusAfterRender(".present-button");
}

function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

// In full screen, the browser keeps Escape to itself.
document.addEventListener("fullscreenchange", () => {
  if (navigation.screen !== "present") leaveFullScreen();
  else if (!document.fullscreenElement) stopPresenting();
});

export function presentButton() {
  const { present } = presentText();
  return html`<button type="button" class="square present-button" aria-label=${present} title=${present} @click=${startPresenting}>${icon("present")}</button>`;
}

/** A clicker has no other button to ask with, so one press past the end gives the answer. */
class Clicker extends Player {
  /** @param {number} stops */
  stepBy(stops) {
    if (stops > 0 && pageFrame().event.kind === "done" && !answerShown()) showAnswer(true);
    else super.stepBy(stops);
  }
}

const clicker = new Clicker(runTrack);

/** @param {Frame} frame */
function card(frame) {
  const { status, event, overview } = frame;
  const [text, shown, secret] = [presentText(), answerShown(), html`<b>?</b>`];
  // Once the last ladder stands, what was spent is the answer.
  const spentIsAnswer = status.ladders === overview.regions - 1 && (status.ladders > 0 || event.kind === "done");
  return html`<section class="card narration">
    <div class="present-bar">
      <h2>${heading(frame)}</h2>
      ${iconButton("keys", text.keys, toggleKeysDialog)} ${iconButton("close", text.leave, stopPresenting)}
    </div>
    <p class="sentence" data-testid="narration" data-kind=${event.kind}>${event.kind === "done" && !shown ? text.question : sentence(frame)}</p>
    <div class="totals">
      <span>${panelText().spent} ${shown || !spentIsAnswer ? amount("total", status.spent) : secret}</span>
      <span>${controlText().minimumCost} ${shown ? amount("answer", overview.cost) : secret}</span>
      ${button(shown ? text.hideAnswer : text.showAnswer, toggleAnswer, "link")}
    </div>
    ${recordingStatus(frame)}
  </section>`;
}

/** @type {PageScreen} */
export const presentScreen = {
  ownGrid: true,
  view() {
    const [frame, scale] = [workspace.replay.frame(), Math.max(1, Math.min(innerWidth / 940, innerHeight / 530))];
    return html`<main class="present" tabindex="-1" style="--scale:${scale}">
        <h1 class="unseen">${presentText().presenting}</h1>
        ${board.runView({ frame, scale: Math.min(scale, MOST_ENLARGED) })}
        <div class="side">${card(frame)} ${panels(frame)}</div>
      </main>
      ${transport(frame)}`;
  },
  beforeRender: () => board.follow(settings.follow || board.camera.zoomed),
  enter: () => focusAfterRender("main.present"),
  leave: leaveFullScreen,
  player: () => clicker,
  keys: () => ({
    PageDown: () => clicker.stepBy(1),
    PageUp: () => clicker.stepBy(-1),
    Escape: stopPresenting,
    a: toggleAnswer,
  }),
  boards: () => [board],
  caption: () => runCaption(pageFrame()),
  write: () => ({ answer: answerShown() && 1 }),
  read(link) {
    const shown = link.flag("answer");
    return () => showAnswer(shown);
  },
};
