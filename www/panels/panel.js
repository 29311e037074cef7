// What the panels share: the card, lists that show a part of a longer list, and pointing.

/** @import { Excerpt, Place } from "#core" */
/** @import { Pointer } from "../state.js" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { state, update } from "../state.js";
import { panelText } from "../text/panels.js";

/** A list up to this long is whole, and can be scrolled. */
export const MAX_ROWS = 60;
/** A longer one changes too fast to scroll through, so it holds only about what fits. */
const NEAR_ROWS = { rows: 10, tiles: 20 };

/** @param {string} name @param {string} title @param {unknown} content */
export function panel(name, title, content) {
  // A finger leaves as soon as it lifts, so what it tapped stays lit.
  const leave = (/** @type {PointerEvent} */ event) => event.pointerType !== "touch" && update({ pointer: {} });
  return html`<section class="card panel" data-panel=${name}>
    <h2>${title}</h2>
    <div class="panel-body" tabindex="0" role="group" aria-label=${title} @pointerout=${leave}>${content}</div>
  </section>`;
}

/** @param {Frame} frame @param {Place} place */
export const pointsAtCell = ({ pointed }, place) => pointed?.row === place.row && pointed.col === place.col;

/** @param {Frame} frame @param {number} region */
export const pointsAtRegion = ({ pointed, pointer }, region) => (pointer.region ?? pointed?.region?.id) === region;

/** @param {Pointer} pointer */
export const pointAt = (pointer) => () => update({ pointer });

/**
 * @template T
 * @param {Excerpt<T>} excerpt
 * @param {"rows" | "tiles"} layout
 * @param {(row: T) => { content: unknown, pointer: Pointer, lit: boolean, current?: boolean }} describe
 */
export function list(excerpt, layout, describe) {
  const { total, focus } = excerpt;
  const count = total > MAX_ROWS ? NEAR_ROWS[layout] : total;
  const start = Math.max(excerpt.start, Math.min((focus ?? 0) - Math.floor(count / 2), total - count));
  const rows = excerpt.rows.slice(start - excerpt.start, start - excerpt.start + count);
  const text = panelText();
  if (total === 0) return html`<p class="hint">${text.empty}</p>`;
  const after = total - start - rows.length;
  const item = (/** @type {T} */ row, /** @type {number} */ i) => {
    const { content, pointer, lit, current = false } = describe(row);
    return html`<li ?data-lit=${lit} ?data-focus=${start + i === focus} aria-current=${current} @pointerover=${pointAt(pointer)}>${content}</li>`;
  };
  return html`${start > 0 ? html`<p class="hint">… ${text.earlier(start)}</p>` : null}
    <ol class=${layout}>${rows.map(item)}</ol>
    ${after > 0 ? html`<p class="hint">… ${text.more(after)}</p>` : null}`;
}

let scrolledFor = "";

/** Scrolls each panel to its row when the step changes, and else leaves scrolling to the user. */
export function keepFocusedRowsInView() {
  const moment = `${state.t} ${state.pointer.cell?.row} ${state.pointer.cell?.col}`;
  if (moment === scrolledFor) return;
  scrolledFor = moment;
  for (const body of document.querySelectorAll(".panel-body")) {
    const row = (state.pointer.cell && body.querySelector("li[data-lit]")) ?? body.querySelector("[data-focus]");
    if (!row) continue;
    const [outer, inner] = [body.getBoundingClientRect(), row.getBoundingClientRect()];
    const margin = Math.min(2 * inner.height, (outer.height - inner.height) / 2);
    body.scrollTop += Math.min(0, inner.top - outer.top - margin) + Math.max(0, inner.bottom - outer.bottom + margin);
  }
}
