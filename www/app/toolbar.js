// Choosing the problem, and its answer.

import { html } from "lit-html";
/** @import { PageScreen } from "../ui/screen.js" */
import { editMenu } from "../features/input/edit-menu.js";
import { randomControl } from "../features/input/random.js";
import { openPasteDialog } from "../features/input/text.js";
import { controlText } from "../i18n/controls.js";
import { inputText } from "../i18n/input.js";
import { EXAMPLES } from "../model/examples.js";
import { solutionAt } from "../model/sweep.js";
import { changeGrid, workspace } from "../model/workspace.js";
import { amount } from "../ui/player/narration.js";
import { button, keysOf } from "../ui/widgets/buttons.js";
import { menu, menuItem } from "../ui/widgets/menu.js";
import { heightControl } from "./height.js";

function answer() {
  const { replay, draggedHeight } = workspace;
  return amount("answer", (draggedHeight === null ? replay.overview : solutionAt(replay.problem, draggedHeight)).cost);
}

/** @param {PageScreen} screen */
export function toolbar(screen) {
  const [text, hidesAnswer] = [inputText(), screen.hidesAnswer?.() ?? false];
  const examples = () => keysOf(EXAMPLES).map((id) => menuItem(text.exampleNames[id], () => changeGrid(EXAMPLES[id])));
  return html`<div class="toolbar">
    <div class="sources">
      ${button(text.paste, openPasteDialog)} ${randomControl()} ${menu("examples", text.examples, examples)} ${editMenu()}
    </div>
    ${heightControl(hidesAnswer)} ${screen.toolbar?.()}
    <p class="answer">${controlText().minimumCost} ${hidesAnswer ? html`<b>?</b>` : answer()}</p>
  </div>`;
}
