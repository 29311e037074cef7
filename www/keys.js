// The keys that work anywhere on the page.

import { isTextField } from "./input.js";
import { currentTab } from "./tabs.js";

/** @type {Record<string, ((player: import("./tabs.js").Player) => void) | undefined>} */
const ACTIONS = {
  ArrowRight: (player) => player.stepBy(1),
  ArrowLeft: (player) => player.stepBy(-1),
  Home: (player) => player.first(),
  End: (player) => player.last(),
  " ": (player) => player.toggle(),
};

/** A control that was merely clicked keeps the focus, but should not keep the keys. */
let reachedByKeyboard = false;

/** @param {Element} target @param {string} key */
function needsKey(target, key) {
  if (isTextField(target) || target.closest("dialog")) return true;
  if (target.matches("input[type=range]")) return key !== " " && !target.closest(".timeline");
  return reachedByKeyboard && target.matches(key === " " ? "button, summary, select, input" : "select");
}

export function listenForKeys() {
  addEventListener("pointerdown", () => {
    reachedByKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") reachedByKeyboard = true;
    const action = ACTIONS[event.key];
    const { player } = currentTab();
    if (!action || !player || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (event.target instanceof Element && needsKey(event.target, event.key)) return;
    event.preventDefault();
    action(player);
  });
}
