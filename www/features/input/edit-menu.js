// The Edit menu: change the grid, undo, and copy it out.

/** @import { Format } from "#core" */
import { html } from "lit-html";
import { write } from "#core";
import { copyText } from "../code/clipboard.js";
import { state, update } from "../state.js";
import { openTab } from "../tabs.js";
import { inputText } from "../text/input.js";
import { menu, menuItem } from "../views/menu.js";
import { canRedo, canUndo, redo, undo } from "./history.js";
import { chooseFile } from "./text.js";

/** @param {keyof ReturnType<typeof inputText>["formats"] & Format} format */
async function copy(format) {
  const written = write(state.loaded.problem, format);
  if (await copyText(written))
    update({ notice: { level: "note", text: () => inputText().copied(inputText().formats[format]) } });
  // Where the clipboard is refused, the dialog shows the text selected, ready to be copied by hand.
  else update({ paste: { open: true, text: written } });
}

export function editMenu() {
  const text = inputText();
  const formats = /** @type {(keyof typeof text.formats)[]} */ (Object.keys(text.formats));
  return menu(
    text.edit,
    html`${menuItem(text.editOnBoard, () => openTab("edit"))} ${menuItem(text.openFile, chooseFile)}
      ${menuItem(text.undo, undo, !canUndo())} ${menuItem(text.redo, redo, !canRedo())}
      <p class="menu-heading">${text.copyAs}</p>
      ${formats.map((format) => menuItem(text.formats[format], () => copy(format)))}`,
  );
}
