// The menu of methods, in groups.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { methodText } from "../../i18n/methods.js";
import { keysOf } from "./buttons.js";

/** The two that most solutions use come first. */
const METHOD_GROUPS = {
  onRegions: ["kruskal", "region-prim", "kruskal-all"],
  onCells: ["cell-kruskal", "prim", "flood-prim"],
  slow: ["rescan", "rewrite"],
};

/** @param {string} label @param {string} chosen @param {(method: string) => void} choose */
export function methodChoice(label, chosen, choose) {
  const { groups, about } = methodText();
  const option = (/** @type {string} */ id) =>
    html`<option value=${id} title=${about[id].idea} .selected=${live(id === chosen)}>${about[id].name}</option>`;
  const change = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(target.value);
  return html`<select aria-label=${label} title=${label} @change=${change}>
    ${keysOf(METHOD_GROUPS).map((group) => html`<optgroup label=${groups[group]}>${METHOD_GROUPS[group].map(option)}</optgroup>`)}
  </select>`;
}
