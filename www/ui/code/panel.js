// The code panel: the method's listing, with the line that the latest step ran.

import { chunk, clamp } from "es-toolkit";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
/** @import { Frame } from "../../model/replay.js" */
/** @import { ColouredLine } from "./syntax.js" */
import { chip } from "../../i18n/chip.js";
import { codeText } from "../../i18n/code.js";
import { language } from "../../i18n/language.js";
import { LANGUAGES, listing, tagOf } from "../../listings/index.js";
import { latest } from "../../model/latest.js";
import { saveSettings, settings } from "../../model/settings.js";
import { store } from "../../model/store.js";
import { afterChange } from "../after-render.js";
import { copyButton } from "../widgets/copy.js";
import { icon } from "../widgets/icons.js";
import { colouredLines } from "./syntax.js";
import { valuesOf } from "./values.js";

/** In blocks of this many, a step lays out and paints only the lines that it leaves and enters. */
const BLOCK_LINES = 10;
/** How much stays visible above and below the current line. */
const CONTEXT_PX = 20;
const [codeSize, setCodeSize] = store({ large: false });
const listingOf = latest(listing);

/** @param {Frame} frame */
function values(frame) {
  const shown = Object.entries(valuesOf(frame)).map(([name, value], i) => {
    const pair = Array.isArray(value)
      ? `(${name}) = (${value.join(", ")})`
      : html`${name} = ${typeof value === "number" ? value : chip(value)}`;
    return html`${i > 0 ? ", " : ""}<span class="whole">${pair}</span>`;
  });
  return html`<span class="code-values" data-testid="code-values">${shown}</span>`;
}

/** @param {Frame} frame */
function lines(frame) {
  const text = codeText();
  const [tag, { options }, { codeLanguage }] = [tagOf(frame.event), frame.replay, settings];
  const all = colouredLines(frame.method.id, codeLanguage, language());
  // The lines of a speed-up are tagged with its option's name.
  const off = Object.entries(options).flatMap(([name, on]) => (on ? [] : [name]));
  const isCurrent = (/** @type {ColouredLine} */ { tags }) => tag !== "intro" && tags.includes(tag);
  const line = (/** @type {ColouredLine} */ coloured) => {
    const { number, tags, indent, content } = coloured;
    const [current, dim] = [isCurrent(coloured), off.some((name) => tags.includes(name))];
    return html`<li data-number=${number} style="--indent:${indent}" aria-current=${current ? "step" : nothing} ?data-off=${dim} title=${dim ? text.switchedOff : nothing}>${guard([content], () => content)}${current ? values(frame) : null}</li>`;
  };
  const block = (/** @type {ColouredLine[]} */ some) =>
    guard(
      [all, options, some.some(isCurrent) && frame],
      () => html`<ol start=${some[0].number}>${some.map(line)}</ol>`,
    );
  const layout = [frame.replay, all, codeSize.large, innerWidth];
  return html`<div class="code-lines" role="group" aria-label=${text.names[codeLanguage]} tabindex="0" translate="no">
    ${chunk(all, BLOCK_LINES).map(block)}
  </div>
  ${afterChange(layout, () => scrollToLine(true))} ${afterChange([frame.t], () => scrollToLine(false))}`;
}

/** Scrolls the panel alone. @param {boolean} toMiddle */
function scrollToLine(toMiddle) {
  const box = /** @type {Element} */ (document.querySelector(".code-lines"));
  const line = box.querySelector("[aria-current]");
  if (!line) return box.scrollTo(0, 0);
  const { top: onScreen, height } = line.getBoundingClientRect();
  const [top, room] = [onScreen - box.getBoundingClientRect().top, box.clientHeight - height];
  // A nearby line is reached by the least scroll, so that a short loop soon stands still.
  const near = !toMiddle && Math.abs(top - room / 2) < room;
  const margin = near ? Math.min(CONTEXT_PX, room / 2) : room / 2;
  box.scrollBy(0, top - clamp(top, margin, room - margin));
}

/** @param {Frame} frame */
function tools({ method }) {
  const [text, { large }] = [codeText(), codeSize];
  const tab = (/** @type {string} */ id) =>
    html`<button type="button" aria-current=${id === settings.codeLanguage} @click=${() => saveSettings({ codeLanguage: id })}>${text.names[id]}</button>`;
  const resize = large ? "shrink" : "enlarge";
  return html`<div class="code-languages" role="group" aria-label=${text.language}>${LANGUAGES.map(tab)}</div>
    ${copyButton(listingOf(method.id, settings.codeLanguage, language()))}
    <button type="button" aria-label=${text[resize]} title=${text[resize]} @click=${() => setCodeSize({ large: !large })}>${icon(resize)}</button>`;
}

/** @param {Frame} frame */
export function codePanel(frame) {
  const open = !settings.codeFolded;
  const fold = () => {
    saveSettings({ codeFolded: open });
    setCodeSize({ large: false });
  };
  return html`<section class="card code" data-testid="code" data-size=${open ? (codeSize.large ? "large" : "normal") : "folded"}>
    <div class="code-head">
      <h2><button type="button" aria-expanded=${open} @click=${fold}>${icon("fold")}${codeText().code}</button></h2>
      ${open ? tools(frame) : null}
    </div>
    ${open ? lines(frame) : null}
  </section>`;
}
