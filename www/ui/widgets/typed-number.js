// A field for a number shows the value that is in force, except while it is being typed in.

import { ref } from "lit-html/directives/ref.js";
import { inputText } from "../../i18n/input.js";
import { changed } from "../../model/store.js";

/** @type {WeakSet<HTMLInputElement>} */
const followed = new WeakSet();

/** Style sheets read the same attribute, to mark a value that is not yet in force. @param {HTMLInputElement} field */
export const isTyping = (field) => field.hasAttribute("data-typing");

/** @param {HTMLInputElement} field */
export function cancelTyping(field) {
  field.removeAttribute("data-typing");
  field.value = field.defaultValue;
}

/** @param {HTMLInputElement} field */
function followTyping(field) {
  // The next render shows the value in force, whether or not the typed one was taken.
  const endTyping = () => {
    field.removeAttribute("data-typing");
    changed();
  };
  field.addEventListener("input", () => field.toggleAttribute("data-typing", true));
  field.addEventListener("change", endTyping);
  field.addEventListener("blur", endTyping);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") endTyping();
    if (event.key !== "Escape" || !isTyping(field)) return;
    // This Escape must not also close the menu or the dialog round the field.
    event.preventDefault();
    cancelTyping(field);
    field.select();
  });
  followed.add(field);
}

/** Call it in every render. @param {HTMLInputElement} field @param {number} value */
export function showInForce(field, value) {
  if (!followed.has(field)) followTyping(field);
  const text = String(value);
  if (field.defaultValue !== text) field.defaultValue = text;
  if (!isTyping(field) && field.value !== text) field.value = text;
}

/** `showInForce`, for the `input` tag of a template. @param {number} value */
export const inForce = (value) => ref((field) => field instanceof HTMLInputElement && showInForce(field, value));

/**
 * Whether the field holds a whole number in its range. If not, it goes back to the value in force, and says why until
 * the user does something else.
 * @param {HTMLInputElement} field
 */
export function acceptsTyped(field) {
  field.setCustomValidity("");
  if (field.checkValidity()) return true;
  cancelTyping(field);
  field.setCustomValidity(inputText().numberRefused(Number(field.min), Number(field.max), field.valueAsNumber));
  field.reportValidity();
  const explained = new AbortController();
  const dropReason = () => {
    field.setCustomValidity("");
    explained.abort();
  };
  for (const type of ["pointerdown", "keydown", "input"])
    addEventListener(type, dropReason, { capture: true, signal: explained.signal });
  return false;
}
