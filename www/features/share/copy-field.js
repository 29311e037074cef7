/** @import { FieldEvent } from "../../ui/widgets/fields.js" */

import { html } from "lit-html";
import { copyButton } from "../../ui/widgets/copy.js";

/** A text to take away, with its Copy button. @param {string} label @param {string} value @param {string} action @param {number} rows */
export const copyField = (label, value, action, rows) => html`<div class="copy-field">
  <textarea readonly rows=${rows} aria-label=${label} .value=${value} @focus=${(/** @type {FieldEvent} */ { target }) => target.select()}></textarea>
  ${copyButton(value, action)}
</div>`;
