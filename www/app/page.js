// The page's layout.

/** @import { Frame } from "./frame.js" */
import { html, noChange } from "lit-html";
import { pasteDialog } from "../input/dialog.js";
import { foundBar } from "../input/found.js";
import { keysDialog, presentButton } from "../present/controls.js";
import { shareControl } from "../share/dialog.js";
import { onlyStepChanged, state, update } from "../state.js";
import { currentTab, openTab, TABS } from "../tabs.js";
import { controlText } from "../text/controls.js";
import { iconButton } from "./icons.js";
import { toolbar } from "./toolbar.js";

/** @param {boolean} aside */
const tabButtons = (aside) =>
  Object.entries(TABS)
    .filter(([, tab]) => !tab.unlisted && Boolean(tab.aside) === aside)
    .map(
      ([id, tab]) =>
        html`<button type="button" aria-current=${id === state.tab ? "page" : "false"} @click=${() => openTab(id)}>${tab.label()}</button>`,
    );

/** @param {Frame} frame */
function title(frame) {
  const text = controlText();
  const language = state.language === "en" ? "ko" : "en";
  const theme = state.theme === "light" ? "dark" : "light";
  return html`<div class="title">
    <h1><span lang="en">Terrain Ladders</span> <small lang="ko">지형 이동</small></h1>
    <nav aria-label=${text.sections}>${tabButtons(false)}<span class="spacer"></span>${tabButtons(true)}</nav>
    ${presentButton()} ${shareControl(frame)}
    <button type="button" lang=${language} @click=${() => update({ language, chosenLanguage: language })}>${text.otherLanguage}</button>
    ${iconButton(state.theme, text.switchTheme[state.theme], () => update({ theme, chosenTheme: theme }))}
  </div>`;
}

function notice() {
  if (!state.notice) return null;
  const { level, text, busy, action } = state.notice;
  return html`<div class="notice ${level}">
    <p role=${level === "error" ? "alert" : "status"} data-testid=${level}>${text()}</p>
    ${busy ? html`<progress aria-label=${text()}></progress>` : null}
    ${action && html`<button type="button" @click=${action.run}>${action.label()}</button>`}
    ${iconButton("close", controlText().dismiss, () => update({ notice: null }))}
  </div>`;
}

/** @param {Frame} frame */
const header = (frame) =>
  html`<header>${title(frame)} ${currentTab().ownGrid ? null : toolbar(frame)} ${notice()} ${foundBar()}</header>`;

/** @param {Frame} frame */
export function app(frame) {
  // In other tabs a step may give the answer away, which the header then shows.
  const same = state.tab === "watch" && onlyStepChanged();
  const top = () => (state.tab === "embed" ? html`<header>${notice()}</header>` : header(frame));
  return html`${same ? noChange : top()} ${currentTab().view(frame)} ${same ? noChange : [pasteDialog(), keysDialog()]}`;
}
