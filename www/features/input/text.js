// Grids that arrive as text: pasted, typed, opened or dropped.

/** @import { Parsed } from "#core" */
import { decode } from "../library/decode.js";
import { state, update } from "../state.js";
import { currentTab, openTab } from "../tabs.js";
import { explain } from "../text/faults.js";
import { inputText } from "../text/input.js";
import { orderGrid } from "./arrival.js";
import { changeGrid } from "./history.js";
import { problemIn } from "./prepare.js";

/** No text within the reader's limit is longer as a file, so a larger file is not read to its end. */
const MOST_FILE_BYTES = 33 << 20;

/** Loads one of the grids of a text. @param {Parsed} parsed @param {number} index */
export function loadFound(parsed, index, problem = problemIn(parsed, index, state.loaded.problem.height)) {
  changeGrid(problem);
  if (currentTab().ownGrid) openTab("watch");
  update({ found: { parsed, index, problem }, paste: { ...state.paste, open: false } });
}

export function openPasteDialog() {
  update({ paste: { ...state.paste, open: true }, playing: false, notice: null });
}

/** @param {unknown} error @param {boolean} editable */
function refuse(error, editable) {
  const action = editable ? { label: () => inputText().editText, run: openPasteDialog } : undefined;
  update({ notice: { level: "error", text: () => `${explain(error)} ${inputText().gridKept}`, action } });
}

/** A bad text goes to the paste dialog, so that it can be mended there. @param {string} text */
function receive(text) {
  orderGrid(
    { text, height: state.loaded.problem.height },
    {
      accept: ({ parsed, problem }) => parsed && loadFound(parsed, 0, problem),
      refuse(error) {
        update({ notice: null, paste: { ...state.paste, text } });
        if (!state.paste.open) refuse(error, true);
      },
    },
  );
}

/** @param {File} file */
async function receiveFile(file) {
  try {
    receive(decode(await file.slice(0, MOST_FILE_BYTES).arrayBuffer()));
  } catch (error) {
    update({ paste: { ...state.paste, open: false } });
    refuse(error, false);
  }
}

export function chooseFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => picker.files?.[0] && receiveFile(picker.files[0]));
  picker.click();
}

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");

/** @param {Promise<unknown>} started What arrives while the page is starting waits for this. */
export function listenForText(started) {
  addEventListener("paste", (event) => {
    if (isTextField(event.target) || !event.clipboardData) return;
    event.preventDefault();
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const [text, file] = [event.clipboardData.getData("text/plain"), event.clipboardData.files[0]];
    started.then(() => (file && !text ? receiveFile(file) : receive(text)));
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    started.then(() => receiveFile(file));
  });
}
