// Presenting: the board, the sentence and the data or the code, large enough for the back of a room.

import { html } from "lit-html";
/** @import { Frame } from "../../model/replay.js" */
/** @import { PageScreen } from "../../ui/screen.js" */
import { RunBoard } from "../../features/stepping/board.js";
import { methodSwitch, speedUps, whyButton } from "../../features/stepping/narration.js";
import { isSweeping } from "../../features/stepping/player.js";
import { transport } from "../../features/stepping/transport.js";
import { viewMenu, viewRefusal } from "../../features/stepping/view-menu.js";
import { controlText } from "../../i18n/controls.js";
import { panelText } from "../../i18n/panels.js";
import { presentText } from "../../i18n/present.js";
import { navigation, openScreen } from "../../model/navigation.js";
import { settings } from "../../model/settings.js";
import { pageFrame, toggleStop, workspace } from "../../model/workspace.js";
import { focusAfterRender } from "../../ui/after-render.js";
import { Board } from "../../ui/board/board.js";
import { graphView } from "../../ui/board/graph.js";
import { mapView } from "../../ui/board/map.js";
import { codePanel } from "../../ui/code/panel.js";
import { panels } from "../../ui/panels/panels.js";
import { runCaption } from "../../ui/player/caption.js";
import { amount, heading, proofSentence, sentence } from "../../ui/player/narration.js";
import { recordingStatus } from "../../ui/player/work.js";
import { button, iconButton, keysOf } from "../../ui/widgets/buttons.js";
import { checkbox, choice } from "../../ui/widgets/fields.js";
import { toggleKeysDialog } from "../../ui/widgets/keys-dialog.js";
import { answerShown, arrange, beginLecture, clicker, lecture, playedStride, presses, showAnswer } from "./lecture.js";

/** The board's type and lines grow with the screen up to this. */
const MOST_ENLARGED = 1.45;

const [board, graphBoard] = [new RunBoard(), new Board("board-graph")];

const toggleAnswer = () => showAnswer(!answerShown());
const toggleCode = () => arrange({ code: !lecture.code });
const besideGraph = () => lecture.both && !graphView.refusal?.(pageFrame());

export function startPresenting() {
  openScreen("present");
  // Where full screen is missing or refused, the presentation fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

function stopPresenting() {
  openScreen(navigation.previous);
  focusAfterRender("[popovertarget=teach-menu]");
}

function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

// In full screen, the browser keeps Escape to itself.
document.addEventListener("fullscreenchange", () => {
  if (navigation.screen !== "present") leaveFullScreen();
  else if (!document.fullscreenElement) stopPresenting();
});

function bar() {
  const text = presentText();
  const both = () => checkbox(text.both, lecture.both, (on) => arrange({ both: on }));
  return html`<div class="present-bar">
    ${methodSwitch()} ${viewMenu(board, both)}
    <button type="button" aria-pressed=${lecture.code} @click=${toggleCode}>${text.code}</button>
    ${iconButton("keys", text.keys, toggleKeysDialog)} ${iconButton("close", text.leave, stopPresenting)}
  </div>`;
}

/** @param {Frame} frame */
function card(frame) {
  const { status, event } = frame;
  const [text, shown, secret] = [presentText(), answerShown(), html`<b>?</b>`];
  return html`<section class="card narration">
    <h2>${heading(frame)}</h2>
    <p class="sentence" data-testid="narration" data-kind=${event.kind}>${event.kind === "done" && !shown ? text.question : sentence(frame, isSweeping(playedStride()))}</p>
    ${proofSentence(frame)}
    <div class="totals">
      ${status.phase && html`<span>${panelText().spent} ${keepsSecret(frame) ? secret : amount("total", status.spent)}</span>`}
      <span>${controlText().minimumCost} ${shown ? amount("answer", frame.overview.cost) : secret}</span>
      ${whyButton(frame)} ${button(shown ? text.hideAnswer : text.showAnswer, toggleAnswer, "link")}
    </div>
    ${viewRefusal(frame)} ${recordingStatus(frame)}
  </section>`;
}

/** Once the last ladder stands, what was spent is the answer. @param {Frame} frame */
const keepsSecret = ({ status, overview, event }) =>
  !answerShown() && status.ladders === overview.regions - 1 && (status.ladders > 0 || event.kind === "done");

function pressChoice() {
  const [text, { strides, stride }] = [presentText(), controlText()];
  const names = { marked: text.markedStops, key: text.keySteps, ...strides };
  const offered = keysOf(names).filter((kind) => kind !== "marked" || workspace.stops.length > 0);
  return choice(
    stride,
    offered,
    presses(),
    (kind) => names[kind],
    (kind) => arrange({ presses: kind }),
  );
}

/** @type {PageScreen} */
export const presentScreen = {
  ownGrid: true,
  view() {
    const [frame, both] = [pageFrame(), besideGraph()];
    const scale = Math.max(1, Math.min(innerWidth / (both ? 1200 : 940), innerHeight / 530));
    const scene = { frame, scale: Math.min(scale, MOST_ENLARGED) };
    const asking = frame.t === 0 && !lecture.planShown;
    return html`<main class="present" tabindex="-1" style="--scale:${scale}" ?data-both=${both} ?data-asking=${asking} ?data-secret=${keepsSecret(frame)}>
        <h1 class="unseen">${presentText().presenting}</h1>
        ${board.runView(both ? { ...scene, view: mapView } : scene)} ${both ? graphBoard.view({ ...scene, view: graphView }) : null}
        <div class="side">${bar()} ${card(frame)} ${lecture.code ? codePanel(frame, true) : asking ? null : panels(frame, speedUps(frame))}</div>
      </main>
      ${transport(frame, clicker, pressChoice, playedStride())}`;
  },
  beforeRender: () => board.follow(settings.follow || board.camera.zoomed),
  enter() {
    beginLecture();
    focusAfterRender("main.present");
  },
  leave: leaveFullScreen,
  player: () => clicker,
  keys: () => ({
    PageDown: () => clicker.stepBy(1),
    PageUp: () => clicker.stepBy(-1),
    Escape: stopPresenting,
    a: toggleAnswer,
    c: toggleCode,
    m: toggleStop,
  }),
  boards: () => (besideGraph() ? [board, graphBoard] : [board]),
  caption: () => runCaption(pageFrame()),
  write: () => ({ answer: answerShown() && 1, code: lecture.code && 1, both: lecture.both && 1 }),
  read(link) {
    const [shown, code, both] = ["answer", "code", "both"].map((name) => link.flag(name));
    return () => {
      beginLecture();
      showAnswer(shown);
      arrange({ code, both });
    };
  },
};
