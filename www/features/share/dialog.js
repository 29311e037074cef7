// The Share button and its dialog.

/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { exportSection } from "../export/section.js";
import { fragment, linkTo, otherParts, readyGridParts } from "../link/write.js";
import { state, update } from "../state.js";
import { shareText } from "../text/share.js";
import { numberField } from "../views/fields.js";
import { iconButton } from "../views/icons.js";
import { copyField } from "./copy-field.js";
import { saveForOffline } from "./offline.js";

const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

/** @type {import("lit-html/directives/ref.js").Ref<HTMLDialogElement>} */
const dialog = createRef();
const loop = { on: false, from: 0, to: 1 };

const onlyHere = () =>
  !/^https?:$/.test(location.protocol) || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @param {Partial<typeof loop>} changes */
function setLoop(changes) {
  Object.assign(loop, changes);
  update();
}

function open() {
  const { steps } = state.loaded.recording;
  Object.assign(loop, { from: state.t < steps ? state.t : 0, to: steps });
  dialog.value?.showModal();
  update({ playing: false });
}

/** @param {string} grid */
function snippet(grid) {
  const range = loop.on && { step: loop.from, loop: `${loop.from}-${loop.to}` };
  const others = otherParts({ tab: false, stride: state.stride !== "move" && state.stride, embed: 1, ...range });
  const source = linkTo(fragment(grid, others)).replaceAll("&", "&amp;").replaceAll('"', "%22");
  return `<iframe src="${source}" title="Terrain Ladders" width="100%" height="560" style="border:0" loading="lazy" sandbox="${SANDBOX}"></iframe>`;
}

/** @param {string} grid @param {Frame} frame */
function embedding(grid, { recording: { steps } }) {
  const text = shareText();
  const range = html`<span>
    ${numberField(text.from, loop.from, (from) => setLoop({ from, to: Math.max(loop.to, from + 1) }), [0, steps - 1])} –
    ${numberField(text.to, loop.to, (to) => setLoop({ to, from: Math.min(loop.from, to - 1) }), [1, steps])}
  </span>`;
  return html`<details>
    <summary>${text.embed}</summary>
    <div class="share-row">
      <label><input type="checkbox" .checked=${loop.on} @change=${() => setLoop({ on: !loop.on })} /> ${text.loop}</label>
      ${loop.on ? range : null}
    </div>
    ${copyField(text.snippet, snippet(grid), text.copySnippet, 1)}
  </details>`;
}

/** @param {Frame} frame */
function contents(frame) {
  const text = shareText();
  const grid = readyGridParts();
  return html`<section class="share-link">
      <h3>${text.link}</h3>
      ${grid === null ? html`<p class="notice" role="status">${text.tooLong}</p>` : null}
      ${grid && copyField(text.link, linkTo(fragment(grid)), text.copyLink, 1)}
      ${grid && onlyHere() ? html`<p class="hint">${text.onlyHere}</p>` : null}
      ${grid && embedding(grid, frame)}
    </section>
    <section class="share-row">
      <button type="button" class=${grid === null ? "primary" : ""} @click=${saveForOffline}>${text.save}</button>
      <p class="hint">${text.saveHint}</p>
    </section>
    ${exportSection(frame)}`;
}

/** @param {Frame} frame */
export function shareControl(frame) {
  const text = shareText();
  return html`<button type="button" class="share-button" aria-haspopup="dialog" aria-label=${text.share} @click=${open}>
      <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="M8 10V2M5 4.5 8 2l3 2.5M3 8v5.5h10V8" /></svg><span>${text.share}</span>
    </button>
    <dialog ${ref(dialog)} class="share" aria-labelledby="share-title" @close=${() => update()}>
      <div class="share-head"><h2 id="share-title">${text.share}</h2>${iconButton("close", text.close, () => dialog.value?.close())}</div>
      ${dialog.value?.open ? contents(frame) : null}
    </dialog>`;
}
