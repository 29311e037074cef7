// Adjusts an edit's cost to the program at hand. Several edits may pass the check, and the learner should be shown the
// one that undoes their mistake, not one that happens to cancel it.

/** @import { Change, Edit, Symptom } from "./edit.js" */
/** @import { Outline } from "./outline.js" */
import { clamp, countBy } from "es-toolkit";
import { lineAt } from "../languages/text.js";
import { COST } from "./edit.js";
import { bodiesOf, testsOf } from "./shapes.js";

/** Taken off for being on the line of the crash or the first wrong value. It halves with each line away. */
const NEARNESS_BONUS = 1;
/** Added for changing the choice between two branches, which may only hide a faulty branch by never taking it. */
const BRANCH_PENALTY = 1;
/**
 * Added for each phrase that an edit brings in and the program has nowhere else, and taken off for each that it
 * removes.
 */
const ODD_PHRASE_COST = 0.15;
const MOST_ODD_PHRASES = 3;
/** A phrase is so many tokens. */
const PHRASE = 3;

/** @param {string} text */
const tokensOf = (text) => text.match(/\w+|[<>=!]=+|&&|\|\||\S/g) ?? [];

/** @param {string[]} tokens */
const phrasesOf = (tokens) => tokens.slice(PHRASE - 1).map((_, at) => tokens.slice(at, at + PHRASE).join(" "));

/**
 * @param {Outline} outline
 * @param {Symptom} symptom
 * @returns {(edit: Edit) => number}
 */
export function ranking(outline, { nearLine }) {
  const { code } = outline.root;
  const counts = countBy(phrasesOf(tokensOf(code)), (phrase) => phrase);
  const choices = outline.ofKind("if").flatMap((node) => (bodiesOf(node).length > 1 ? testsOf(node) : []));

  /**
   * Programs repeat themselves, so a slip tends to be a phrase that stands alone.
   * @param {Change} change
   */
  function oddness({ from, to, insert }) {
    if (from === to || !insert) return 0;
    const before = tokensOf(code.slice(Math.max(0, from - 40), from)).slice(1 - PHRASE);
    const after = tokensOf(code.slice(to, to + 40)).slice(0, PHRASE - 1);
    const [old, edited] = [code.slice(from, to), insert].map((text) =>
      phrasesOf([...before, ...tokensOf(text), ...after]),
    );
    const brought = edited.filter((phrase) => !counts[phrase]);
    const removed = old.filter((phrase) => counts[phrase] === 1 && !edited.includes(phrase));
    return clamp(brought.length - removed.length, -MOST_ODD_PHRASES, MOST_ODD_PHRASES);
  }

  return ({ cost, changes: [first] }) => {
    const nearness = nearLine ? 1 / 2 ** Math.abs(lineAt(code, first.from) - nearLine) : 0;
    const mayHideBranch = cost > COST.classic && choices.some((test) => test.contains(first));
    return cost - NEARNESS_BONUS * nearness + BRANCH_PENALTY * Number(mayHideBranch) + ODD_PHRASE_COST * oddness(first);
  };
}
