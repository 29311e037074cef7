// The Copy button.

import copyToClipboard from "copy-to-clipboard";
import { debounce } from "es-toolkit";
import { html } from "lit-html";
import { copyWords } from "../../i18n/copy.js";
import { store } from "../../model/store.js";

const SAID_MS = 2500;

const [copying, setCopying] = store({ text: /** @type {string | null} */ (null), done: false });
const forgetSoon = debounce(() => setCopying({ text: null }), SAID_MS);

/** Says whether it could. Without a format, a page on plain http would lose the text's last line break. @param {string} text */
export const copyText = (text) => copyToClipboard(text, { format: "text/plain" });

/** Where the browser refuses the clipboard, what stands before the button is selected instead. @param {string} text @param {Element} button */
async function copy(text, { previousElementSibling: source }) {
  const done = await copyText(text);
  if (!done && source instanceof HTMLTextAreaElement) source.select();
  else if (!done && source?.matches("code")) getSelection()?.selectAllChildren(source);
  setCopying({ text, done });
  forgetSoon();
}

/** @param {string} text @param {string} [label] */
export function copyButton(text, label = copyWords().copy) {
  const outcome = copying.text === text ? copyWords()[copying.done ? "done" : "failed"] : undefined;
  const click = (/** @type {{ currentTarget: Element }} */ { currentTarget }) => copy(text, currentTarget);
  return html`<button type="button" class="copy" @click=${click}>${outcome?.label ?? label}</button>
    <span class="unseen" aria-live="polite">${outcome?.said}</span>`;
}
