// The field in which `height` is typed.

import { attempt } from "es-toolkit";
import { html } from "lit-html";
/** @import { FieldEvent } from "../../ui/widgets/fields.js" */
import { controlText } from "../../i18n/controls.js";
import { showError } from "../../model/notice.js";
import { pageProblem, setHeight } from "../../model/workspace.js";

/** @param {FieldEvent} event */
function typeHeight({ target }) {
  const [refusal] = attempt(() => target.value !== "" && setHeight(target.valueAsNumber));
  if (refusal) showError(refusal);
  target.value = String(pageProblem().height);
}

/** Enter and Escape end the typing, and give the keys back to the steps. @param {KeyboardEvent & FieldEvent} event */
function endTyping({ key, target }) {
  if (key === "Escape") target.value = String(pageProblem().height);
  if (key === "Enter" || key === "Escape") target.blur();
}

/** @param {number} height */
export const heightField = (height) =>
  html`<input type="number" id="height" aria-label=${controlText().height} title=${controlText().heightInProblem} min="0"
    style="--digits:${String(height).length}" .value=${String(height)} @change=${typeHeight} @keydown=${endTyping} />`;
