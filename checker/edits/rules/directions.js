// A table of moves that is not the four of the problem.

/** @import { Change, Rule } from "../edit.js" */
/** @import { Outline } from "../outline.js" */
/** @import { CodeNode } from "../tree.js" */
import { uniqBy, zip } from "es-toolkit";
import { COST, edit, replace } from "../edit.js";
import { bodiesOf } from "../shapes.js";

const MOVES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/**
 * Undefined unless it is a list of −1, 0 and 1.
 * @param {CodeNode} node
 */
function stepsIn({ kind, children }) {
  const isSteps = kind === "list" && children.length >= 2 && children.every(({ text }) => /^[-+]?[01]$/.test(text));
  return isSteps ? children.map(({ text }) => Number(text)) : undefined;
}

/**
 * The four moves, with those that the program has in its own order.
 * @param {number[][]} written
 */
function completed(written) {
  const sound = written.filter(([row, column]) => Math.abs(row) + Math.abs(column) === 1);
  return uniqBy([...sound, ...MOVES], String);
}

/**
 * @param {CodeNode} list
 * @param {(string | number)[]} items
 */
const withItems = (list, items) =>
  replace({ from: list.children[0].from, to: list.last.to }, items.join(list.gapBefore(1)));

/**
 * The new table alone, and with each loop that counts up to the old one's length.
 * @param {Outline} outline
 * @param {number} oldLength
 * @param {Change[]} changes
 */
function* withBounds(outline, oldLength, changes) {
  yield edit(COST.occasional, ...changes);
  const heads = outline
    .ofKind("loop")
    .flatMap((loop) => loop.children.filter((part) => !bodiesOf(loop).includes(part)));
  for (const bound of heads.flatMap((part) => part.descendants())) {
    if (bound.text === String(oldLength)) yield edit(COST.occasional, ...changes, replace(bound, String(MOVES.length)));
  }
}

/** @type {Rule} */
export function* otherMoves(outline) {
  const lists = outline.ofKind("list");
  for (const list of lists) {
    const pairs = list.children.map((child) => stepsIn(child) ?? []);
    if (pairs.length < 2 || pairs.some((pair) => pair.length !== 2)) continue;
    const [first] = list.children;
    const [opening, comma, closing] = [0, 1, 2].map((at) => first.gapBefore(at));
    const texts = completed(pairs).map((move) => opening + move.join(comma) + closing);
    yield* withBounds(outline, pairs.length, [withItems(list, texts)]);
  }

  // Rows in one list, and columns in the next.
  const halves = lists.filter(stepsIn);
  for (const [at, rows] of halves.entries()) {
    const columns = halves[at + 1];
    if (columns?.children.length !== rows.children.length) continue;
    const moves = completed(zip(stepsIn(rows) ?? [], stepsIn(columns) ?? []));
    const changes = [rows, columns].map((list, axis) =>
      withItems(
        list,
        moves.map((move) => move[axis]),
      ),
    );
    yield* withBounds(outline, rows.children.length, changes);
  }
}
