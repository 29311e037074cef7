// The message above the board.

import { explain } from "../i18n/faults.js";
import { store } from "./store.js";

/**
 * @typedef {object} Notice Its text is a function, so that it follows the language.
 * @property {"note" | "error"} level
 * @property {() => string} text
 * @property {boolean} [busy] Whether it tells of work under way.
 * @property {{ label: () => string, run: () => unknown }} [action]
 */

const [shown, setShown] = store({ notice: /** @type {Notice | null} */ (null) });

export const currentNotice = () => shown.notice;

/** @param {Notice | null} notice */
export const showNotice = (notice) => setShown({ notice });

/** @param {unknown} error */
export const showError = (error) => showNotice({ level: "error", text: () => explain(error) });
