// The ways that a grid gets onto the page.

import { generate, parse } from "#core";
import { load } from "./run.js";
import { state, update } from "./state.js";
import { explain } from "./text/faults.js";
import { inputText } from "./text/input.js";

/** Throws if the text holds no valid grid, and then nothing has changed. @param {string} text */
export function loadText(text) {
  const [{ rows, cols, cells, height }] = parse(text).problems;
  const kept = state.loaded.problem.height;
  load({ rows, cols, cells, height: height ?? kept });
  if (height === null) update({ notice: { level: "note", text: () => inputText().heightKept(kept) } });
}

export function randomise() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  load(generate({ terrain: "plateaus", rows: state.randomSide, cols: state.randomSide, low: 1, high: 99, seed }));
}

export function openPasteDialog() {
  update({ paste: { ...state.paste, open: true }, playing: false, notice: null });
}

/** @param {EventTarget | null} target */
export const isTextField = (target) =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox], [type=radio])");

/** @param {ClipboardEvent} event */
export function pasteAnywhere(event) {
  if (isTextField(event.target)) return;
  event.preventDefault();
  const text = event.clipboardData?.getData("text/plain") ?? "";
  try {
    loadText(text);
    update({ paste: { ...state.paste, open: false } });
  } catch (error) {
    update({ paste: { ...state.paste, text, error } });
    if (state.paste.open) return;
    const action = { label: () => inputText().editText, run: openPasteDialog };
    update({ notice: { level: "error", text: () => `${explain(error)} ${inputText().gridKept}`, action } });
  }
}
