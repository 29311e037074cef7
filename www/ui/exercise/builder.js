// A board on which ladders are placed and removed, and the core's verdict on them.
//
//   const builder = new Builder({ testId: "build" });
//   builder.load(problem);
//   html`${builder.boardView()} ${builder.verdictView()}`   in a view
//   builder.draw(now);                                      after each render

/** @import { Problem, Verdict } from "#core" */
/** @import { Layer } from "../board/board.js" */
/** @import { Spot } from "../state.js" */
import { html } from "lit-html";
import { LadderSet } from "#core";
import { box } from "../board/focus.js";
import { update } from "../state.js";
import { number } from "../text/language.js";
import { panelText } from "../text/panels.js";
import { buildText } from "../text/practise-build.js";
import { markCost, markLadders } from "./marks.js";
import { Sheet } from "./sheet.js";

export class Builder {
  /** Null until a problem is loaded. @type {Verdict | null} */
  verdict = null;
  /** @type {LadderSet | undefined} */
  #ladders;
  /** Why the latest pick changed nothing. @type {"free" | "middle" | undefined} */
  #refusal;
  #onChange;

  /** @param {{ testId: string, onChange?: (verdict: Verdict) => void }} options `onChange` follows each change of ladders. */
  constructor({ testId, onChange }) {
    this.sheet = new Sheet(testId, (cell, neighbour) => this.toggle(cell, neighbour));
    this.#onChange = onChange;
  }

  /** Starts with no ladders. Throws if a side is longer than `maxPracticeSide()`. @param {Problem} problem */
  load(problem) {
    const ladders = new LadderSet(problem);
    this.free();
    this.#ladders = ladders;
    this.sheet.load(problem);
    this.verdict = ladders.verdict();
  }

  free() {
    this.#ladders?.free();
    this.sheet.free();
    this.#ladders = this.#refusal = undefined;
    this.verdict = null;
  }

  /** @param {Spot} cell @param {Spot} [neighbour] */
  toggle(cell, neighbour) {
    if (neighbour && this.#ladders?.toggle(this.sheet.index(cell), this.sheet.index(neighbour))) return this.#judge();
    this.#refusal = neighbour ? "free" : "middle";
    update();
  }

  clear() {
    this.#ladders?.clear();
    this.#judge();
  }

  /** Makes the swap that the verdict offers. */
  swap() {
    const { remove, add } = this.verdict?.swap ?? {};
    for (const ladder of [remove, add]) if (ladder) this.toggle(ladder.from, ladder.to);
  }

  #judge() {
    if (!this.#ladders) return;
    this.#refusal = undefined;
    this.verdict = this.#ladders.verdict();
    this.#onChange?.(this.verdict);
    update();
  }

  /** The board's card. */
  boardView() {
    return this.sheet.view("sides");
  }

  /** The verdict in a sentence, and the totals. */
  verdictView() {
    if (!this.verdict) return null;
    const text = buildText();
    const { ladders, needless, cost, groups, unreachable, optimal, swap } = this.verdict;
    const outcome = optimal ? "optimal" : swap ? "dearer" : "unconnected";
    const sentence = () => {
      if (optimal) return ladders.length > 0 ? text.optimal(cost) : text.oneRegion;
      if (swap) return swap.add ? text.swap(swap.remove.cost, swap.add.cost, swap.saving) : text.drop(swap.saving);
      return `${text.unreachable(unreachable.length)} ${needless.length > 0 ? text.needless(needless.length) : ""}`;
    };
    return html`<div role="status" data-testid="verdict" data-outcome=${outcome}>
        <p class="sentence">${sentence()}</p>
        ${this.#refusal ? html`<p class="notice">${text.refusals[this.#refusal]}</p>` : null}
      </div>
      <p class="totals">
        <span>${panelText().spent} <b data-testid="built" data-value=${cost}>${number(cost)}</b></span>
        <span>${text.ladders(ladders.length)}</span> <span>${panelText().groups(groups)}</span>
      </p>`;
  }

  /** @param {number} now @param {Layer[]} [layers] Drawn on top. */
  draw(now, layers = []) {
    if (!this.verdict) return;
    const { colours, ladders, needless, unreachable, swap } = this.verdict;
    /** @type {Layer} */
    const marks = (pen) => {
      const faulted = swap ? [swap.remove] : needless;
      // Red alone is lost on some grounds.
      for (const { from, to } of faulted) box(pen, [from, to], pen.theme.refused);
      markLadders(pen, ladders, "ladder");
      markLadders(pen, faulted, "refused");
      if (!swap?.add) return;
      box(pen, [swap.add.from, swap.add.to], pen.theme.active);
      markCost(pen, swap.add, "active");
    };
    this.sheet.draw(now, { colours, dimmed: (cell) => unreachable.includes(cell), layers: [marks, ...layers] });
  }
}
