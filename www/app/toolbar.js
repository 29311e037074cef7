// Choosing the problem, and its answer.

import { html } from "lit-html";
/** @import { PageScreen } from "../ui/screen.js" */
import { gridMenu } from "../features/input/grid-menu.js";
import { randomControl } from "../features/input/random.js";
import { openPasteDialog } from "../features/input/text.js";
import { controlText } from "../i18n/controls.js";
import { inputText } from "../i18n/input.js";
import { solutionAt } from "../model/sweep.js";
import { workspace } from "../model/workspace.js";
import { amount } from "../ui/player/narration.js";
import { button } from "../ui/widgets/buttons.js";
import { heightControl } from "./height.js";

function answer() {
  const { replay, draggedHeight } = workspace;
  return amount("answer", (draggedHeight === null ? replay.overview : solutionAt(replay.problem, draggedHeight)).cost);
}

/** @param {PageScreen} screen */
export function toolbar(screen) {
  const [text, hidesAnswer] = [inputText(), screen.hidesAnswer?.() ?? false];
  return html`<div class="toolbar">
    <div class="sources">
      ${button(text.paste, openPasteDialog)} ${randomControl()} ${gridMenu()}
    </div>
    ${heightControl(hidesAnswer)} <div class="screen-tools">${screen.toolbar?.()}</div>
    <p class="answer"><span>${controlText().minimumCost}</span> ${hidesAnswer ? html`<b>?</b>` : answer()}</p>
  </div>`;
}
