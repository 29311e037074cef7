// Drop-down menus. The browser opens and closes them, as popovers.

import "@oddbird/popover-polyfill";
import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { html } from "lit-html";
import { store } from "../../model/store.js";
import { afterRender } from "../after-render.js";

const GAP = 4;

const [menus, setMenus] = store({ open: "" });

/** @param {string} id @param {import("@floating-ui/dom").Placement} placement */
async function place(id, placement) {
  const popover = /** @type {HTMLElement} */ (document.getElementById(id));
  const middleware = [offset(GAP), flip(), shift({ padding: GAP, crossAxis: true })];
  const { x, y } = await computePosition(/** @type {Element} */ (popover.parentElement), popover, {
    placement,
    middleware,
  });
  Object.assign(popover.style, { left: `${x}px`, top: `${y}px` });
}

/** For an action whose result the open menu would hide. @param {Element} result */
export function closeMenuOver(result) {
  const popover = document.getElementById(menus.open);
  const [a, b] = [popover?.getBoundingClientRect(), result.getBoundingClientRect()];
  if (a && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) popover?.hidePopover();
}

/** An open menu would cover what the Tab key moves on to. @param {FocusEvent & { currentTarget: Element }} event */
function closeOnLeave({ currentTarget: menu, relatedTarget: next }) {
  if (menus.open && next instanceof Node && !menu.contains(next)) document.getElementById(menus.open)?.hidePopover();
}

/**
 * @param {string} name Unique on the page.
 * @param {unknown} label
 * @param {() => unknown} content Asked for only while it is open.
 * @param {import("@floating-ui/dom").Placement} [placement]
 */
export function menu(name, label, content, placement = "bottom-start") {
  const id = `${name}-menu`;
  const open = menus.open === id;
  const toggle = (/** @type {ToggleEvent} */ { newState }) => setMenus({ open: newState === "open" ? id : "" });
  if (open) afterRender(() => place(id, placement));
  return html`<div class="menu" @focusout=${closeOnLeave}>
    <button type="button" class="menu-button" popovertarget=${id}>${label}</button>
    <div id=${id} popover @beforetoggle=${toggle}>${open ? html`<div class="menu-body">${content()}</div>` : null}</div>
  </div>`;
}

/** @param {unknown} label @param {() => void} action @param {boolean} [disabled] */
export const menuItem = (label, action, disabled = false) =>
  html`<button type="button" class="menu-item" popovertarget=${menus.open} popovertargetaction="hide" ?disabled=${disabled} @click=${() => action()}>${label}</button>`;
