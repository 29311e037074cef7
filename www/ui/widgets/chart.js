// A line chart that fits its box and follows the theme and the language.

import "../board/locale.js";
import uPlot from "uplot";
import { THEMES } from "../board/palette.js";
import { state, update } from "../state.js";

/** "1.2K", or "1200" and "1.2만" in Korean. @param {number} value */
export const compact = (value) =>
  new Intl.NumberFormat(state.language, { notation: "compact", maximumSignificantDigits: 3 }).format(value);

/** @param {Partial<uPlot.Axis>} [options] @returns {uPlot.Axis} */
export function axis(options) {
  const { faint } = THEMES[state.theme];
  const font = `12px ${getComputedStyle(document.documentElement).fontFamily}`;
  const lines = { stroke: `${faint}30`, width: 1 };
  const values = (/** @type {uPlot} */ _, /** @type {(number | null)[]} */ splits) =>
    splits.map((split) => (split === null ? "" : compact(split)));
  return { stroke: faint, font, labelFont: font, grid: lines, ticks: lines, values, ...options };
}

export class Chart {
  element = Object.assign(document.createElement("div"), { className: "chart", role: "img" });
  /** @type {uPlot | undefined} */
  #plot;
  /** @type {unknown[]} */
  #inputs = [];

  constructor() {
    new ResizeObserver(() => update()).observe(this.element);
  }

  /**
   * Draws again only if the inputs, the size, the theme or the language have changed.
   * @param {unknown[]} inputs
   * @param {() => [Omit<uPlot.Options, "width" | "height">, uPlot.AlignedData]} describe
   */
  draw(inputs, describe) {
    const { clientWidth: width, clientHeight: height } = this.element;
    const all = [...inputs, width, height, state.theme, state.language];
    if (width === 0 || all.every((input, i) => input === this.#inputs[i])) return;
    this.#inputs = all;
    const [options, data] = describe();
    this.#plot?.destroy();
    this.#plot = new uPlot(
      { width, height, legend: { show: false }, cursor: { show: false }, ...options },
      data,
      this.element,
    );
  }
}
