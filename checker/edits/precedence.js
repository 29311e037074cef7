// Lezer's grammars are made for highlighting, and some group operators wrongly: Python's reads `not a or b` as
// `not (a or b)`, and C++'s reads `a || b > c` as `(a || b) > c`. So each chain of operators is grouped again.

/** @import { CodeNode, NodeKind } from "./tree.js" */

/** Loosest first. */
const LEVELS = [
  /^(or|\|\||\?\?)$/,
  /^(and|&&)$/,
  /^not$/,
  /^([<>]=?|[!=]==?|is(\s+not)?|(not\s+)?in|instanceof)$/,
  /^[|^&]$/,
  /^(<<|>>>?)$/,
  /^[+-]$/,
  /^([*%]|\/\/?)$/,
];

/**
 * Higher binds tighter.
 * @param {string} operator
 */
export function precedenceOf(operator) {
  const level = LEVELS.findIndex((pattern) => pattern.test(operator));
  return level < 0 ? LEVELS.length : level;
}

/** @param {CodeNode} node */
const isNot = (node) => node.kind === "unary" && node.operator.text === "not";

/**
 * An operand, an operator between two, or the place of a `not`.
 * @typedef {CodeNode | string | number} Token
 */

/**
 * @param {CodeNode} node
 * @returns {Token[]}
 */
function tokensOf(node) {
  if (isNot(node)) return [node.from, ...tokensOf(node.last)];
  if (node.kind !== "binary") return [node];
  return [...tokensOf(node.children[0]), node.operator.text, ...tokensOf(node.last)];
}

/**
 * @param {CodeNode} parent
 * @param {(kind: NodeKind, children: CodeNode[]) => CodeNode} around
 */
export function regroup(parent, around) {
  /**
   * Precedence climbing.
   * @param {Token[]} tokens
   * @param {number} loosest
   * @returns {CodeNode}
   */
  function climb(tokens, loosest) {
    const first = /** @type {CodeNode | number} */ (tokens.shift());
    if (typeof first !== "number") regroup(first, around);
    let left =
      typeof first === "number"
        ? Object.assign(around("unary", [climb(tokens, precedenceOf("not"))]), { from: first })
        : first;
    while (typeof tokens[0] === "string" && precedenceOf(tokens[0]) >= loosest) {
      const level = precedenceOf(tokens[0]);
      tokens.shift();
      left = around("binary", [left, climb(tokens, level + 1)]);
    }
    return left;
  }

  parent.adopt(parent.children.map((child) => climb(tokensOf(child), 0)));
}
