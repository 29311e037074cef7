// The field in which `height` is typed.

import { attempt } from "es-toolkit";
import { html } from "lit-html";
/** @import { FieldEvent } from "../../ui/widgets/fields.js" */
import { controlText } from "../../i18n/controls.js";
import { showError } from "../../model/notice.js";
import { setHeight } from "../../model/workspace.js";
import { inForce } from "../../ui/widgets/typed-number.js";

/** @param {FieldEvent} event */
function applyHeight({ target }) {
  const [refusal] = attempt(() => target.value !== "" && setHeight(target.valueAsNumber));
  if (refusal) showError(refusal);
}

/** Enter and Escape give the keys back to the steps. @param {KeyboardEvent & FieldEvent} event */
function leaveField({ key, target }) {
  if (key === "Enter" || key === "Escape") target.blur();
}

/** @param {number} height */
export function heightField(height) {
  const text = controlText();
  // The wrapper hears a key after the field has cancelled its typing, so that Escape applies nothing.
  return html`<span class="height-field" data-pending=${text.heightPending} @keydown=${leaveField}>
    <input type="number" id="height" aria-label=${text.height} title=${text.heightInProblem} min="0"
      style="--digits:${String(height).length}" ${inForce(height)} @change=${applyHeight} /></span>`;
}
