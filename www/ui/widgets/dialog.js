import { html, render } from "lit-html";
import { shareText } from "../../i18n/share.js";
import { pause } from "../../model/playback.js";
import { changed } from "../../model/store.js";
import { focusAfterRender } from "../after-render.js";
import { iconButton } from "./buttons.js";

/** A modal dialog. Whether it is open is the element's own state. */
export class Dialog {
  element = document.createElement("dialog");

  /** @param {string} name Its class. Its heading has the id `NAME-title`. */
  constructor(name) {
    this.element.className = name;
    this.element.setAttribute("aria-labelledby", `${name}-title`);
    this.element.addEventListener("close", () => changed());
  }

  get isOpen() {
    return this.element.open;
  }

  /** @param {string} first The selector of what gets the focus. */
  open(first) {
    pause();
    if (!this.isOpen) this.element.showModal();
    focusAfterRender(`dialog[open] ${first}`);
  }

  close() {
    this.element.close();
  }

  /** Its heading, with the button that closes it. @param {string} title */
  head(title) {
    return html`<div class="dialog-head">
      <h2 id=${this.element.getAttribute("aria-labelledby")}>${title}</h2>
      ${iconButton("close", shareText().close, () => this.close())}
    </div>`;
  }

  /** @param {() => unknown} content Asked for only while it is open. */
  view(content) {
    render(this.isOpen ? content() : null, this.element);
    return this.element;
  }
}
