// The page's tabs.

/** @import { Frame } from "./views/frame.js" */
import { bugsTab } from "./bugs/tab.js";
import { compareTab } from "./compare/tab.js";
import { editTab } from "./edit/tab.js";
import { lessonTab } from "./lesson/tab.js";
import { practiseTab } from "./practise/tab.js";
import { presentTab } from "./present/tab.js";
import { embedTab } from "./share/embed.js";
import { state, update } from "./state.js";
import { watchTab } from "./views/watch.js";

/**
 * @typedef {object} Player What →, ←, Home, End and Space do.
 * @property {(stops: number) => void} stepBy
 * @property {() => void} first
 * @property {() => void} last
 * @property {() => void} toggle
 */

/**
 * @typedef {object} Tab
 * @property {() => unknown} label Text, or a template.
 * @property {(frame: Frame) => unknown} view Its `main` element, and its `footer` if it has one.
 * @property {(frame: Frame, now: number) => void} draw Runs after each render, for canvases and scrolling.
 * @property {(now: number) => void} [tick] Runs before each render.
 * @property {() => void} [leave]
 * @property {Player} [player]
 * @property {() => boolean} [hidesAnswer] Whether the minimum cost would give something away.
 * @property {boolean} [ownGrid] Whether it ignores the page's grid, so that the toolbar has no use.
 * @property {boolean} [unlisted] Whether it is reached from elsewhere than the title.
 * @property {boolean} [aside] Whether it is offered at the side of the title rather than among the tabs.
 */

/** @type {Record<string, Tab>} */
export const TABS = {
  watch: watchTab,
  edit: editTab,
  compare: compareTab,
  practise: practiseTab,
  bugs: bugsTab,
  lesson: lessonTab,
  present: presentTab,
  embed: embedTab,
};

export const currentTab = () => TABS[state.tab];

/** @param {string} tab */
export function openTab(tab) {
  if (tab !== state.tab) currentTab().leave?.();
  update({ tab, playing: false, pointer: {} });
}
