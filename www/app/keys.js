// The keys that work anywhere on the page.

import { redo, undo } from "./input/history.js";
import { isTextField } from "./input/text.js";
import { toggleKeysDialog } from "./present/controls.js";
import { presenting, stopPresenting, toggleAnswer } from "./present/mode.js";
import { state } from "./state.js";
import { currentTab } from "./tabs.js";

/** @type {Record<string, ((player: import("./tabs.js").Player) => void) | undefined>} */
const ACTIONS = {
  ArrowRight: (player) => player.stepBy(1),
  ArrowLeft: (player) => player.stepBy(-1),
  Home: (player) => player.first(),
  End: (player) => player.last(),
  " ": (player) => player.toggle(),
};

/** @type {typeof ACTIONS} */
const PRESENTER_ACTIONS = {
  PageDown: (player) => player.stepBy(1),
  PageUp: (player) => player.stepBy(-1),
  Escape: () => stopPresenting(),
  a: () => toggleAnswer(),
};

/** With a Korean keyboard, a letter is known only by its place. @param {KeyboardEvent} event */
const letterOf = ({ key, code }) => (/^[a-z]$/i.test(key) ? key : code.slice(3)).toLowerCase();

/** A control that was merely clicked keeps the focus, but should not keep the keys. */
let reachedByKeyboard = false;

/** @param {Element} target @param {string} key */
function needsKey(target, key) {
  if (isTextField(target) || target.closest("dialog")) return true;
  if (!(key in ACTIONS)) return false;
  if (target.matches("input[type=range]")) return key !== " " && !target.closest(".timeline");
  return reachedByKeyboard && target.matches(key === " " ? "button, summary, select, input" : "select");
}

/** Says whether the key was undo or redo. A text field has its own, except the one on the board. @param {KeyboardEvent} event */
function undoKey(event) {
  const letter = letterOf(event);
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(letter) || state.paste.open || currentTab().ownGrid)
    return false;
  if (isTextField(event.target) && !(event.target instanceof Element && event.target.closest(".board"))) return false;
  event.preventDefault();
  (letter === "y" || event.shiftKey ? redo : undo)();
  return true;
}

export function listenForKeys() {
  addEventListener("pointerdown", () => {
    reachedByKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") reachedByKeyboard = true;
    if (undoKey(event)) return;
    if (event.key === "?" && !isTextField(event.target)) return event.repeat || toggleKeysDialog();
    const presenterAction = presenting() && (PRESENTER_ACTIONS[event.key] ?? PRESENTER_ACTIONS[letterOf(event)]);
    const action = presenterAction || ACTIONS[event.key];
    const { player } = currentTab();
    if (!action || !player || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (event.target instanceof Element && needsKey(event.target, event.key)) return;
    event.preventDefault();
    action(player);
  });
}
