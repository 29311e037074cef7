// The search for a fix: edits are screened in order of likelihood, and the first that passes the whole check wins.

/** @import { Edit } from "../edits/edit.js" */
/** @import { Outline } from "../edits/outline.js" */
/** @import { StageContext } from "../driver.js" */
/** @import { Call } from "../runner.js" */
/** @import { Fix, FixSearch } from "./fix.js" */
/** @import { Screening } from "./screening.js" */
import { runCheck } from "../stages/check.js";
import { fixOf } from "./fix.js";
import { PATIENCE, screenGrid, screenGrids, withStepCounts } from "./screening.js";

/** A time-out on a grid with a longer side than this is slowness. Up to it, the program is as good as endless. */
export const ENDLESS_SIDE = 40;
/** Each takes a time-out to find, and by the second the program itself is likely to be slow. */
const MAX_SLOW_FIXES = 2;
/** One edit on the screening grids, besides the time that a large counterexample needs. */
const EDIT_LIMIT_MS = 1500;
const LIMIT_MS_PER_CELL = 0.1;
/** If the task breaks down so often before its first answer, it does not work here. */
const MAX_FALSE_STARTS = 3;

export class Search {
  /** @type {Fix | null} */
  fix = null;
  /** An edit that gives right answers, but too slowly on large grids. @type {Fix | null} */
  slowFix = null;
  #tried = 0;
  #slowFixes = 0;
  #falseStarts = 0;
  #context;
  #source;
  #edits;
  #counted;
  #grids;
  #budgetMs;
  #endsAt;

  /** @param {StageContext} context @param {Outline} outline @param {Edit[]} edits @param {Call} counterexample */
  constructor(context, outline, edits, counterexample) {
    this.#context = context;
    this.#source = outline.source;
    this.#edits = edits;
    this.#counted = withStepCounts(outline, edits);
    this.#grids = screenGrids(outline, counterexample);
    this.#budgetMs = Math.round(Math.min(outline.dialect.searchBudgetMs, context.deadline - performance.now()));
    this.#endsAt = performance.now() + this.#budgetMs;
  }

  /** @returns {Promise<FixSearch>} */
  async run() {
    const undecided = await this.#round([...this.#edits.keys()], false);
    for (const grid of this.#grids.slice(0, 2)) grid.steps *= PATIENCE;
    await this.#round(undecided, true);
    return { ending: this.#ending(), tried: this.#tried, total: this.#edits.length, budgetMs: this.#budgetMs };
  }

  /** @returns {FixSearch["ending"]} */
  #ending() {
    if (this.fix || this.slowFix) return "found";
    if (this.#falseStarts >= MAX_FALSE_STARTS) return "unavailable";
    return this.#tried < this.#edits.length ? "budget" : "exhausted";
  }

  get #isOver() {
    const hasGivenUp = this.#slowFixes >= MAX_SLOW_FIXES || this.#falseStarts >= MAX_FALSE_STARTS;
    return this.fix !== null || hasGivenUp || performance.now() >= this.#endsAt;
  }

  /** Gives the edits that it could not decide. @param {number[]} waiting @param {boolean} isSecondRound */
  async #round(waiting, isSecondRound) {
    const undecided = [];
    while (waiting.length > 0 && !this.#isOver) {
      for (const screening of await this.#screen(waiting, isSecondRound)) {
        const index = /** @type {number} */ (waiting.shift());
        if (screening === "undecided") undecided.push(index);
        if (screening === "survived" && !this.#isOver) await this.#verify(this.#edits[index]);
      }
    }
    return undecided;
  }

  /** What came of the first few of these edits. @param {number[]} waiting @param {boolean} isSecondRound */
  async #screen(waiting, isSecondRound) {
    const request = {
      program: this.#counted.program,
      edits: waiting.map((index) => this.#counted.edits[index]),
      grids: this.#grids,
      isSecondRound,
      budgetMs: this.#endsAt - performance.now(),
    };
    const limitMs = EDIT_LIMIT_MS + LIMIT_MS_PER_CELL * Math.max(...this.#grids.map(({ land }) => land.length ** 2));
    /** @type {Screening[]} */
    const screenings = [];
    /** @param {Screening} screening */
    const take = (screening) => {
      screenings.push(screening);
      if (!isSecondRound) this.#tried++;
      this.#showProgress();
    };
    const hasReturned = await this.#context.runner.ask("screen", request, limitMs, take);
    if (hasReturned || screenings.length === waiting.length) return screenings;
    // The next edit took its process with it.
    if (this.#tried === this.#falseStarts) this.#falseStarts++;
    take("failed");
    return screenings;
  }

  #showProgress() {
    const timeSpent = 1 - (this.#endsAt - performance.now()) / this.#budgetMs;
    const fraction = Math.min(1, Math.max(timeSpent, this.#tried / this.#edits.length));
    this.#context.onProgress({ stage: "fixing", fraction, tried: this.#tried, budgetMs: this.#budgetMs });
  }

  /** @param {Edit} edit */
  async #verify(edit) {
    const { runner, signal, deadline } = this.#context;
    const fix = fixOf(this.#source, edit);
    const edited = await runner.withSource?.(fix.source, signal);
    if (!edited) return;
    const { verdict, missing, land, height } = await runCheck(edited, { deadline }).finally(() => edited.close());
    if (verdict === "passed" && missing === 0) {
      this.fix = fix;
    } else if (verdict === "slow" && land && land.length > ENDLESS_SIDE) {
      this.slowFix ??= fix;
      this.#slowFixes++;
    } else if (land && height && land.length <= ENDLESS_SIDE) {
      // Edits that are wrong in the same way need not take the whole check.
      this.#grids.splice(2, 0, screenGrid({ land, height }, PATIENCE));
    }
  }
}
