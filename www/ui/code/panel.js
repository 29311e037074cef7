// The code panel: the method's listing, with the line that the latest step ran.

/** @import { Frame } from "../views/frame.js" */
/** @import { ColouredLine } from "./syntax.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { LANGUAGES, listing, tagOf } from "../listings/index.js";
import { state, update } from "../state.js";
import { recall, remember } from "../storage.js";
import { codeText } from "../text/code.js";
import { chip } from "../views/chip.js";
import { copyText } from "./clipboard.js";
import { colouredBlocks } from "./syntax.js";
import { valuesOf } from "./values.js";

const COPIED_MS = 2000;
/** How much stays visible above and below the current line. */
const CONTEXT_PX = 20;
const ARROWS = {
  fold: "m4 6 4 4 4-4",
  enlarge: "M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9",
  shrink: "M13 7H9V3m0 4 4.5-4.5M3 9h4v4m0-4-4.5 4.5",
};

const stored = recall("code");
const choices = {
  /** @type {string} */
  language: LANGUAGES.includes(stored?.language) ? stored.language : "python",
  /** @type {"folded" | "normal" | "large"} */
  size: stored?.size === "folded" ? "folded" : "normal",
};

/** @type {"ready" | "done" | "failed"} */
let copying = "ready";
let copyTimer = 0;

/** @param {Partial<typeof choices>} changes */
function choose(changes) {
  remember("code", Object.assign(choices, changes));
  showCopying("ready");
}

/** @param {typeof copying} outcome */
function showCopying(outcome) {
  copying = outcome;
  clearTimeout(copyTimer);
  if (outcome !== "ready") copyTimer = window.setTimeout(() => showCopying("ready"), COPIED_MS);
  update();
}

async function copy() {
  showCopying((await copyText(listing(state.method, choices.language, state.language))) ? "done" : "failed");
}

/** @param {keyof typeof ARROWS} name */
const arrow = (name) => html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${ARROWS[name]} /></svg>`;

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
  const tag = tagOf(frame.event);
  // The lines of a speed-up are tagged with its option's name.
  const off = Object.entries(state.options).flatMap(([name, on]) => (on ? [] : [name]));
  const isCurrent = (/** @type {ColouredLine} */ { tags }) => tag !== "intro" && tags.includes(tag);
  const line = (/** @type {ColouredLine} */ coloured) => {
    const { number, tags, indent, content } = coloured;
    const [current, dim] = [isCurrent(coloured), off.some((name) => tags.includes(name))];
    return html`<li data-number=${number} style="--indent:${indent}" aria-current=${current ? "step" : nothing} ?data-off=${dim} title=${dim ? text.switchedOff : nothing}>${guard([content], () => content)}${current ? values(frame) : null}</li>`;
  };
  const block = (/** @type {ColouredLine[]} */ some) =>
    guard(
      [some, state.options, some.some(isCurrent) && frame],
      () => html`<ol start=${some[0].number}>${some.map(line)}</ol>`,
    );
  return html`<div class="code-lines" role="group" aria-label=${text.names[choices.language]} tabindex="0" translate="no">
    ${colouredBlocks(state.method, choices.language, state.language).map(block)}
  </div>`;
}

function tools() {
  const text = codeText();
  const large = choices.size === "large";
  const resize = large ? text.shrink : text.enlarge;
  const tab = (/** @type {string} */ language) =>
    html`<button type="button" aria-current=${language === choices.language} @click=${() => choose({ language })}>${text.names[language]}</button>`;
  return html`<div class="code-languages" role="group" aria-label=${text.language}>${LANGUAGES.map(tab)}</div>
    <button type="button" class="code-copy" aria-live="polite" @click=${copy}>${text.copy[copying]}</button>
    <button type="button" aria-label=${resize} title=${resize} @click=${() => choose({ size: large ? "normal" : "large" })}>${arrow(large ? "shrink" : "enlarge")}</button>`;
}

/** @param {Frame} frame */
export function codePanel(frame) {
  const open = choices.size !== "folded";
  return html`<section class="card code" data-testid="code" data-size=${choices.size}>
    <div class="code-head">
      <h2><button type="button" aria-expanded=${open} @click=${() => choose({ size: open ? "folded" : "normal" })}>${arrow("fold")}${codeText().code}</button></h2>
      ${open ? guard([choices.language, choices.size, copying, state.language], tools) : null}
    </div>
    ${open ? lines(frame) : null}
  </section>`;
}

/** @type {unknown[]} */
let followed = [];
let followedStep = 0;

/** Scrolls the panel alone, and only after a change, so that a paused reader can scroll away. */
export function keepLineInView() {
  const box = document.querySelector(".code-lines");
  const layout = [box, state.loaded, state.language, choices.language, choices.size, innerWidth];
  const sameLayout = layout.every((value, i) => value === followed[i]);
  if (!box || (sameLayout && state.t === followedStep)) return;
  [followed, followedStep] = [layout, state.t];
  const line = /** @type {HTMLElement | null} */ (box.querySelector("[aria-current]"));
  if (!line) return box.scrollTo(0, 0);
  const { top: onScreen, height } = line.getBoundingClientRect();
  const [top, room] = [onScreen - box.getBoundingClientRect().top, box.clientHeight - height];
  // A nearby line is reached by the least scroll, so that a short loop soon stands still.
  const near = sameLayout && Math.abs(top - room / 2) < room;
  const margin = near ? Math.min(CONTEXT_PX, room / 2) : room / 2;
  box.scrollBy(0, top - Math.min(Math.max(top, margin), room - margin));
}
