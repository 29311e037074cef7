// Questions about a node that several rules ask.

/** @import { CodeNode } from "./tree.js" */

export const COMPARISON = /^([<>]=?|[!=]==?)$/;
export const ORDERING = /^[<>]=?$/;
export const CONNECTIVE = /^(and|or|&&|\|\|)$/;
/** The methods and functions that put something into a list, a queue or a heap. */
export const PUSH = /^(append(left)?|push(_back|_front)?|emplace(_back)?|add(Last)?|offer|put|heappush|enqueue)$/;

/**
 * @param {CodeNode | undefined} node
 * @param {RegExp} operator
 */
export const isBinary = (node, operator) => node?.kind === "binary" && operator.test(node.operator.text);

/**
 * @param {CodeNode} node
 * @returns {CodeNode}
 */
export const ungrouped = (node) => (node.kind === "group" ? ungrouped(node.last) : node);

/** @param {CodeNode} call */
export const argumentsOf = (call) => call.children.slice(1);

/**
 * `sort` for `sort(a)`, `a.sort()` and `std::sort(a)`. Empty if it is no call.
 * @param {CodeNode | undefined} node
 */
export function calledName(node) {
  if (node?.kind !== "call") return "";
  const [callee] = node.children;
  return callee.kind === "member" ? callee.last.text : callee.text;
}

/**
 * The `a` of `a.sort()`.
 * @param {CodeNode} call
 */
export const receiverOf = ({ children: [callee] }) => (callee.kind === "member" ? callee.children[0] : undefined);

/**
 * `a[i][j]` as `a` and `[i, j]`.
 * @param {CodeNode} node
 * @returns {{ base: CodeNode, indices: CodeNode[] }}
 */
export function subscripts(node) {
  if (node.kind !== "index") return { base: node, indices: [] };
  const { base, indices } = subscripts(node.children[0]);
  return { base, indices: [...indices, node.last] };
}

/**
 * Whether it is the `a` of `a[i]`, `a.b` or `a()`.
 * @param {CodeNode} node
 */
export const isHead = (node) =>
  ["index", "member", "call"].includes(node.parent?.kind ?? "") && node.parent?.children[0] === node;

/**
 * Whether it is written to.
 * @param {CodeNode} node
 * @returns {boolean}
 */
export function isTarget(node) {
  const { parent } = node;
  if (parent?.kind === "list") return isTarget(parent);
  return node.defines || parent?.kind === "step" || (parent?.kind === "assign" && parent.last !== node);
}

/** @param {CodeNode} node */
export const isStatementKind = ({ kind }) =>
  ["block", "declaration", "statement", "if", "loop", "return", "jump"].includes(kind);

/** @param {CodeNode} node */
export const isWhileLoop = ({ kind, text }) => kind === "loop" && text.startsWith("while");

/**
 * Whether it is a `break`, a `continue` or a `return`.
 * @param {CodeNode | undefined} statement
 */
export const isExit = (statement) => statement?.kind === "jump" || statement?.kind === "return";

/**
 * The bodies of an `if` or a loop: blocks, or single statements.
 * @param {CodeNode} node
 */
export const bodiesOf = (node) =>
  node.kind === "if" || node.kind === "loop"
    ? node.children.filter((child) => isStatementKind(child) && (child.kind !== "declaration" || child === node.last))
    : [];

/** @param {CodeNode} body */
export const statementsOf = (body) => (body.kind === "block" ? body.children : [body]);

/**
 * The tests of an `if` or a `while`, without the parentheses that the language asks for.
 * @param {CodeNode} node
 */
export function testsOf(node) {
  const isTested = node.kind === "if" || (node.kind === "loop" && /^(while|do)\b/.test(node.text));
  return isTested ? node.children.filter((child) => !isStatementKind(child)).map(ungrouped) : [];
}

/**
 * The parts of `a && b && c`.
 * @param {CodeNode} test
 * @returns {CodeNode[]}
 */
export const clausesOf = (test) => (isBinary(test, CONNECTIVE) ? test.children.flatMap(clausesOf) : [test]);

/**
 * Whether it is like `if (…) continue;`.
 * @param {CodeNode} node
 */
export function isGuard(node) {
  const bodies = node.kind === "if" ? bodiesOf(node) : [];
  return bodies.length === 1 && isExit(statementsOf(bodies[0])[0]);
}

/**
 * The expression that a statement consists of, if it does.
 * @param {CodeNode} statement
 */
export const expressionOf = (statement) => (statement.kind === "statement" ? statement.last : undefined);

/**
 * Its text, safe to use as an operand.
 * @param {CodeNode} node
 */
export const asOperand = (node) =>
  ["binary", "conditional", "assign"].includes(node.kind) ? `(${node.text})` : node.text;

/**
 * The statement that runs first once an `if` has let something through.
 * @param {CodeNode} node
 */
export function firstAdmitted(node) {
  const siblings = node.parent?.children ?? [];
  const next = isGuard(node) ? siblings[siblings.indexOf(node) + 1] : statementsOf(bodiesOf(node)[0] ?? node)[0];
  return next === node ? undefined : next;
}
