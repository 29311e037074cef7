import { render } from "lit-html";
import { EXAMPLES } from "./examples.js";
import { syncPasteDialog } from "./input/dialog.js";
import { listenForText } from "./input/text.js";
import { listenForKeys } from "./keys.js";
import { offerLesson } from "./lesson/offer.js";
import { loadCore } from "./library/load-core.js";
import { linksToProblem, openLink } from "./link.js";
import { load } from "./run.js";
import { restoreGrid, restoreSettings, save } from "./saved.js";
import { renderWith, state, update } from "./state.js";
import { currentTab } from "./tabs.js";
import { app } from "./views/app.js";
import { frameOf } from "./views/frame.js";
import { drawSweepChart } from "./views/height.js";
import { closeMenusOnLeave } from "./views/menu.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => update({ theme: state.chosenTheme ?? (darkScheme.matches ? "dark" : "light") });
const browserLanguage = navigator.languages
  .map((tag) => tag.split("-")[0])
  .find((code) => code === "ko" || code === "en");

/** @param {number} now */
function renderPage(now) {
  const tab = currentTab();
  tab.tick?.(now);
  const frame = frameOf(state.loaded, state.t, state.pointer);
  // Writing either restyles the whole page, even if the value is the same.
  const { documentElement: page } = document;
  if (page.lang !== state.language) page.lang = state.language;
  if (page.dataset.theme !== state.theme) page.dataset.theme = state.theme;
  render(app(frame), root);
  syncPasteDialog();
  drawSweepChart();
  tab.draw(frame, now);
  save();
}

async function start() {
  await loadCore();
  restoreSettings();
  update({ language: state.chosenLanguage ?? browserLanguage ?? "en" });
  followScheme();
  load(EXAMPLES.teaching);
  if (!linksToProblem()) await restoreGrid();
  openLink();
  renderWith(renderPage);
  renderPage(performance.now());

  darkScheme.addEventListener("change", followScheme);
  addEventListener("hashchange", openLink);
  listenForKeys();
  closeMenusOnLeave();
  offerLesson();
}

listenForText(start());
