// What a template cannot do: drawing on a canvas, scrolling, and moving the focus.

import { render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";

/** @type {(() => void)[]} */
const waiting = [];

/** Runs a task once the page has its next elements. @param {() => void} task */
export const afterRender = (task) => void waiting.push(task);

/** In a template: runs a task after each render in which the inputs are new. @param {unknown[]} inputs @param {() => void} task */
export const afterChange = (inputs, task) => guard(inputs, () => afterRender(task));

/** @param {string} selector @param {FocusOptions} [options] */
export const focusAfterRender = (selector, options) =>
  afterRender(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(options));

/** @param {unknown} template @param {HTMLElement} root */
export function renderInto(template, root) {
  render(template, root);
  for (const task of waiting.splice(0)) task();
}
