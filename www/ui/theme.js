// The theme in force, and the user's wish for less motion.

/** @import { Theme } from "./board/palette.js" */
import { latest } from "../model/latest.js";
import { settings } from "../model/settings.js";
import { changed } from "../model/store.js";
import { THEMES } from "./board/palette.js";

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
darkScheme.addEventListener("change", () => changed());

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const pageTheme = () => THEMES[settings.theme ?? (darkScheme.matches ? "dark" : "light")];

/** Each write restyles the whole page, so it is done only for a change. */
export const dressPage = latest((/** @type {Theme} */ { name, regions }, /** @type {string} */ code) => {
  const page = document.documentElement;
  page.lang = code;
  page.dataset.theme = name;
  for (const [colour, value] of regions.entries()) page.style.setProperty(`--ground-${colour}`, value);
});
