// The Teach menu, and the dialogs that it opens.

import { html } from "lit-html";
import { openWorksheets, worksheetsDialog } from "../features/worksheets/dialog.js";
import { presentText } from "../i18n/present.js";
import { worksheetText } from "../i18n/worksheet.js";
import { startPresenting } from "../screens/present/screen.js";
import { menu, menuItem } from "../ui/widgets/menu.js";

const items = () => [
  menuItem(presentText().present, startPresenting),
  menuItem(worksheetText().worksheets, openWorksheets),
];

export const teachMenu = () => menu("teach", presentText().teach, items, "bottom-end");

export const teachDialogs = () => html`${worksheetsDialog()}`;
