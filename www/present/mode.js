// Starting and leaving a presentation, and whether its answer is out.

import { state, update } from "../state.js";
import { openTab } from "../tabs.js";

/** @type {import("#core").Problem | null} */
let revealedFor = null;
let cameFrom = "watch";

export const presenting = () => state.tab === "present";
export const answerShown = () => revealedFor === state.loaded.problem;

export function toggleAnswer() {
  revealedFor = answerShown() ? null : state.loaded.problem;
  update();
}

/** The focused control is about to vanish. @param {string} selector */
const focusAfterRender = (selector) =>
  requestAnimationFrame(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus());

export function startPresenting() {
  cameFrom = state.tab;
  revealedFor = null;
  openTab("present");
  focusAfterRender("main.present");
  // Where full screen is missing or refused, the presentation fills the window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function stopPresenting() {
  openTab(cameFrom);
  focusAfterRender(".present-button");
}

export function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

// In full screen, the browser keeps Escape to itself.
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement && presenting()) stopPresenting();
  else if (!presenting()) leaveFullScreen();
});
