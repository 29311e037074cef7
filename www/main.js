import { render } from "lit-html";
import { pasteAnywhere } from "./input.js";
import { listenForKeys } from "./keys.js";
import { offerLesson } from "./lesson/offer.js";
import { loadCore } from "./library/load-core.js";
import { openLink } from "./link.js";
import { renderWith, state, update } from "./state.js";
import { currentTab } from "./tabs.js";
import { app } from "./views/app.js";
import { frameOf } from "./views/frame.js";
import { closeMenusOnLeave } from "./views/menu.js";
import { syncPasteDialog } from "./views/paste-dialog.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
await loadCore();

const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "ko" || code === "en");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => update({ theme: darkScheme.matches ? "dark" : "light" });

renderWith((now) => {
  const tab = currentTab();
  tab.tick?.(now);
  const frame = frameOf(state.loaded, state.t, state.pointer);
  document.documentElement.lang = state.language;
  document.documentElement.dataset.theme = state.theme;
  render(app(frame), root);
  syncPasteDialog();
  tab.draw(frame, now);
});
update({ language: language ?? "en" });
followScheme();
openLink();

darkScheme.addEventListener("change", followScheme);
addEventListener("hashchange", openLink);
addEventListener("paste", pasteAnywhere);
listenForKeys();
closeMenusOnLeave();
offerLesson();
