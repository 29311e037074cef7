import { render } from "lit-html";
import { reserve } from "#core";
import { EXAMPLES } from "./examples.js";
import { warmUp } from "./input/arrival.js";
import { syncPasteDialog } from "./input/dialog.js";
import { listenForText } from "./input/text.js";
import { listenForKeys } from "./keys.js";
import { offerLesson } from "./lesson/offer.js";
import { loadCore } from "./library/load-core.js";
import { followState, openAddress } from "./link/address.js";
import { addressLink, openLink } from "./link/open.js";
import { load } from "./run.js";
import { restoreGrid, restoreSettings, save } from "./saved.js";
import { listenForErrors, showFailure } from "./share/failure.js";
import { savedLink } from "./share/offline.js";
import { renderWith, state, takeChanges, update } from "./state.js";
import { recall } from "./storage.js";
import { currentTab } from "./tabs.js";
import { soon } from "./tasks.js";
import { app } from "./views/app.js";
import { frameOf } from "./views/frame.js";
import { drawSweepChart } from "./views/height.js";
import { closeMenusOnLeave } from "./views/menu.js";

/** About what a run on 300×300 takes. */
const JUDGE_SIZE_BYTES = 32e6;
const WARM_UP_AFTER_MS = 400;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => update({ theme: state.chosenTheme ?? (darkScheme.matches ? "dark" : "light") });
const browserLanguage = navigator.languages
  .map((tag) => tag.split("-")[0])
  .find((code) => code === "ko" || code === "en");

/** @param {number} now */
function drawPage(now) {
  const tab = currentTab();
  tab.tick?.(now);
  takeChanges();
  const frame = frameOf(state.loaded, state.t, state.pointer);
  // Writing any of these restyles the whole page, even if the value is the same.
  const { documentElement: page } = document;
  if (page.lang !== state.language) page.lang = state.language;
  if (page.dataset.theme !== state.theme) page.dataset.theme = state.theme;
  if (root.dataset.tab !== state.tab) root.dataset.tab = state.tab;
  render(app(frame), root);
  syncPasteDialog();
  drawSweepChart();
  tab.draw(frame, now);
}

function keepState() {
  save();
  followState();
}

/** @param {number} now */
function renderPage(now) {
  // It runs once the frame is on the screen, and even if drawing fails. An embed leaves no trace.
  if (state.tab !== "embed") soon(keepState);
  try {
    drawPage(now);
  } catch (error) {
    showFailure(root, error);
  }
}

async function start() {
  const link = addressLink();
  await loadCore();
  // An embed looks the same to every reader.
  if (!link.embedded) restoreSettings();
  update({ language: state.chosenLanguage ?? browserLanguage ?? "en" });
  followScheme();
  load(EXAMPLES.teaching);
  const saved = savedLink();
  if (saved) await openLink(saved);
  else if (!link.namesProblem && !link.embedded) await restoreGrid();
  addEventListener("hashchange", openAddress);
  await openAddress();
  renderWith(renderPage);
  renderPage(performance.now());

  darkScheme.addEventListener("change", followScheme);
  listenForErrors();
  listenForKeys();
  closeMenusOnLeave();
  if (link.embedded) return;
  // A paste may be waiting, which must count as a change from what the page opened with.
  save();
  offerLesson();
  reserve(JUDGE_SIZE_BYTES);
  setTimeout(warmUp, WARM_UP_AFTER_MS);
}

const started = start().catch((error) => {
  const language =
    addressLink().language ?? savedLink()?.language ?? recall("settings")?.chosenLanguage ?? browserLanguage;
  update({ language: language === "ko" ? "ko" : "en" });
  followScheme();
  return showFailure(root, error);
});
if (!addressLink().embedded) listenForText(started);
