import { render } from "lit-html";
import { EXAMPLES } from "./examples.js";
import { syncPasteDialog } from "./input/dialog.js";
import { listenForText } from "./input/text.js";
import { listenForKeys } from "./keys.js";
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

await loadCore();
restoreSettings();
update({ language: state.chosenLanguage ?? browserLanguage ?? "en" });
followScheme();
load(EXAMPLES.teaching);
if (!linksToProblem()) await restoreGrid();
openLink();

renderWith((now) => {
  const tab = currentTab();
  tab.tick?.(now);
  const frame = frameOf(state.loaded, state.t, state.pointer);
  document.documentElement.lang = state.language;
  document.documentElement.dataset.theme = state.theme;
  render(app(frame), root);
  syncPasteDialog();
  drawSweepChart();
  tab.draw(frame, now);
  save();
});
update();
save();

darkScheme.addEventListener("change", followScheme);
addEventListener("hashchange", openLink);
listenForText();
listenForKeys();
closeMenusOnLeave();
