// Drop-down controls.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { update } from "../state.js";

/** @param {(menu: HTMLDetailsElement) => boolean} shouldClose */
function closeMenus(shouldClose) {
  for (const menu of document.querySelectorAll("details")) {
    if (!menu.open || !menu.matches(".menu") || !shouldClose(menu)) continue;
    if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
    menu.open = false;
  }
}

export function closeMenusOnLeave() {
  /** @param {Event} event */
  const closeOthers = (event) => closeMenus((menu) => !event.composedPath().includes(menu));
  addEventListener("pointerdown", closeOthers);
  addEventListener("focusin", closeOthers);
  addEventListener("keydown", (event) => event.key === "Escape" && closeMenus(() => true));
}

/** @param {unknown} label @param {unknown} content */
export const menu = (label, content) =>
  html`<details class="menu" @toggle=${() => update()}><summary>${label}</summary><div class="menu-body">${content}</div></details>`;

/** @param {unknown} label @param {() => void} action @param {boolean} [disabled] */
export function menuItem(label, action, disabled = false) {
  const choose = () => {
    closeMenus(() => true);
    action();
  };
  return html`<button type="button" class="menu-item" ?disabled=${disabled} @click=${choose}>${label}</button>`;
}

/**
 * @template T
 * @param {{ label: string, values: readonly T[], value: T, name: (value: T) => string, choose: (value: T) => void }} options
 */
export function choice({ label, values, value, name, choose }) {
  /** @param {{ target: HTMLSelectElement }} event */
  const change = ({ target }) => choose(values[target.selectedIndex]);
  return html`<select aria-label=${label} title=${label} @change=${change}>
    ${values.map((option) => html`<option value=${option} .selected=${live(option === value)}>${name(option)}</option>`)}
  </select>`;
}
