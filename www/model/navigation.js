// Which screen is open.

import { pause } from "./playback.js";
import { signal, store } from "./store.js";

const [navigation, setNavigation] = store({ screen: "watch", previous: "watch" });

export { navigation };

/** Tells of the screen that was left, and the one that was opened. */
const [onNavigate, navigated] = /** @type {typeof signal<[string, string]>} */ (signal)();

export { onNavigate };

/** Call `keepForBack` before a change that the browser's Back button should undo. */
export const [onKeepForBack, keepForBack] = signal();

/** @param {string} screen */
export function openScreen(screen) {
  pause();
  const previous = navigation.screen;
  if (screen === previous) return;
  setNavigation({ screen, previous });
  navigated(previous, screen);
}

export const isEmbedded = () => navigation.screen === "embed";
