// Grids that arrive as text: pasted, typed, opened or dropped.

/** @import { Parsed, Problem } from "#core" */
/** @import { Notice } from "../../model/notice.js" */
import { limits } from "#core";
import { explain } from "../../i18n/faults.js";
import { inputText } from "../../i18n/input.js";
import { decode } from "../../library/decode.js";
import { showNotice } from "../../model/notice.js";
import { signal, store } from "../../model/store.js";
import { changeGrid, pageProblem } from "../../model/workspace.js";
import { Dialog } from "../../ui/widgets/dialog.js";
import { isTextField } from "../../ui/widgets/fields.js";
import { orderGrid } from "./order.js";
import { problemIn } from "./prepare.js";

export const pasteBox = new Dialog("paste");

const [pasted, setPasted] = store({
  /** The dialog's text. It outlives the dialog, so nothing typed is lost. */
  text: "",
  /** The text that the page's grid came from. */
  found: /** @type {{ parsed: Parsed, index: number, problem: Problem } | null} */ (null),
});

export { pasted };

export const [onGridFound, gridFound] = signal();

/** @param {string} text */
export const typeText = (text) => setPasted({ text });
export const dismissFound = () => setPasted({ found: null });

/** @param {Parsed} parsed @param {number} index */
function noteFound(parsed, index) {
  setPasted({ found: { parsed, index, problem: pageProblem() } });
  pasteBox.close();
  gridFound();
}

/** Loads one of the grids of a text. @param {Parsed} parsed @param {number} index */
export function loadFound(parsed, index) {
  changeGrid(problemIn(parsed, index, pageProblem().height));
  noteFound(parsed, index);
}

export function openPasteDialog() {
  showNotice(null);
  pasteBox.open("textarea");
}

/** @param {unknown} error @param {Notice["action"]} [action] */
const refuse = (error, action) =>
  showNotice({ level: "error", text: () => `${explain(error)} ${inputText().gridKept}`, action });

/** A bad text goes to the paste dialog, so that it can be mended there. @param {string} text */
async function receive(text) {
  const prepared = await orderGrid({ text, height: pageProblem().height });
  if (!prepared) return;
  if (!("refusal" in prepared)) return prepared.parsed && noteFound(prepared.parsed, 0);
  typeText(text);
  if (!pasteBox.isOpen) refuse(prepared.refusal, { label: () => inputText().editText, run: openPasteDialog });
}

/** @param {File} file */
async function receiveFile(file) {
  // UTF-16 takes up to twice the reader's limit. A larger file is too long whatever follows, so it is not read to its end.
  const mostBytes = 2 * limits().maxTextBytes + 2 ** 20;
  try {
    receive(decode(await file.slice(0, mostBytes).arrayBuffer()));
  } catch (error) {
    pasteBox.close();
    refuse(error);
  }
}

export function chooseFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => picker.files?.[0] && receiveFile(picker.files[0]));
  picker.click();
}

/**
 * @param {Promise<unknown>} started What arrives while the page is starting waits for this.
 * @param {(text: string) => unknown} taken Whether a pasted text has another use than as a grid.
 */
export function listenForText(started, taken) {
  addEventListener("paste", async (event) => {
    if (isTextField(event.target) || !event.clipboardData) return;
    event.preventDefault();
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const [text, file] = [event.clipboardData.getData("text/plain"), event.clipboardData.files[0]];
    await started;
    if (file && !text) receiveFile(file);
    else if (pasteBox.isOpen || !taken(text)) receive(text);
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    started.then(() => receiveFile(file));
  });
}
