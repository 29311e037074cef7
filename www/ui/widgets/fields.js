import { html } from "lit-html";

/**
 * A field for a whole number. The browser explains a value outside the range, which is then not passed on.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => void} set
 * @param {[number, number]} range
 */
export function numberField(label, value, set, [least, most]) {
  const change = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    target.reportValidity() && set(target.valueAsNumber);
  return html`<input type="number" required aria-label=${label} title=${label} min=${least} max=${most} style="--digits:${Math.max(3, String(value).length)}" .value=${String(value)} @change=${change} />`;
}
