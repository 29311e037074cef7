// The page's layout.

/** @import { Frame } from "./frame.js" */
import { html } from "lit-html";
import { boardView } from "../board/board.js";
import { panels } from "../panels/panels.js";
import { state, update } from "../state.js";
import { controlText } from "../text/controls.js";
import { iconButton } from "./icons.js";
import { narration } from "./narration.js";
import { pasteDialog } from "./paste-dialog.js";
import { toolbar } from "./toolbar.js";
import { transport } from "./transport.js";

function title() {
  const text = controlText();
  const language = state.language === "en" ? "ko" : "en";
  const theme = state.theme === "light" ? "dark" : "light";
  return html`<div class="title">
    <h1><span lang="en">Terrain Ladders</span> <small lang="ko">지형 이동</small></h1>
    <button type="button" lang=${language} @click=${() => update({ language })}>${text.otherLanguage}</button>
    ${iconButton(state.theme, text.switchTheme[state.theme], () => update({ theme }))}
  </div>`;
}

function notice() {
  if (!state.notice) return null;
  const { level, text, action } = state.notice;
  return html`<div class="notice ${level}">
    <p role=${level === "error" ? "alert" : "status"} data-testid=${level}>${text()}</p>
    ${action && html`<button type="button" @click=${action.run}>${action.label()}</button>`}
    ${iconButton("close", controlText().dismiss, () => update({ notice: null }))}
  </div>`;
}

/** @param {Frame} frame */
export const app = (frame) => html`
  <header>${title()} ${toolbar(frame)} ${notice()}</header>
  <main>
    ${boardView(frame)}
    <div class="side">${narration(frame)} ${panels(frame)}</div>
  </main>
  ${transport(frame)} ${pasteDialog()}
`;
