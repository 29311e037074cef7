// One shape of syntax tree for all four languages, made from Lezer's, so that a rule for editing is written once.

/** @import { SyntaxNode as LezerNode } from "@lezer/common" */
/** @import { ProgramLanguage } from "#core" */
import { syntaxTree } from "../syntax.js";
import { regroup } from "./precedence.js";

/**
 * What a node is, with the order of its children where that matters:
 * - `binary`: left, right. `assign`: targets, value. `index`: object, index. `member`: object, property.
 * - `call`: callee, arguments. `conditional`: its three parts as they are written.
 * - `if`: a test and a body for each branch, then the body of `else`. `loop`: the parts of its head, and its body.
 * - `list` is a tuple, an array or a pattern. `group` is a pair of parentheses. `step` is `++` or `--`.
 * @typedef {"program" | "block" | "class" | "function" | "parameters" | "declaration" | "statement" | "if" | "loop"
 *   | "return" | "jump" | "name" | "property" | "number" | "boolean" | "string" | "binary" | "unary" | "step" | "assign"
 *   | "conditional" | "index" | "member" | "call" | "list" | "group" | "comprehension" | "type" | "other"} NodeKind
 */

/**
 * @typedef {object} Grammar
 * @property {ProgramLanguage} language
 * @property {Partial<Record<NodeKind | "transparent", string>>} kinds Lezer's names for each, with spaces between.
 *   The children of a transparent node go to its parent.
 * @property {(node: CodeNode, read: (text: string) => CodeNode) => void} reshape Brings a node that has just been
 *   built into the shape above, and marks the names that it defines.
 */

/** @typedef {{ from: number, to: number }} Span */

const PUNCTUATION = /^[^A-Z⚠]|Op$|Comment$|^(Equals|Arrow|Spread|Interpolation(Start|End))$/;
const LEAVES = ["name", "property", "number", "boolean"];

export class CodeNode {
  /** @type {CodeNode | undefined} */
  parent;
  /** @type {CodeNode[]} */
  children = [];
  /** Whether this name brings a variable or a function into being. */
  defines = false;

  /**
   * @param {NodeKind} kind
   * @param {Span} span
   * @param {string} code
   * @param {string} [lezerName]
   */
  constructor(kind, { from, to }, code, lezerName = "") {
    this.kind = kind;
    this.from = from;
    this.to = to;
    /** The whole program, with its comments blanked. */
    this.code = code;
    this.lezerName = lezerName;
  }

  /**
   * A node that spans its children.
   * @param {NodeKind} kind
   * @param {CodeNode[]} children
   */
  static around(kind, children) {
    const span = { from: children[0].from, to: children[children.length - 1].to };
    return new CodeNode(kind, span, children[0].code).adopt(children);
  }

  /** @param {CodeNode[]} children */
  adopt(children) {
    this.children = children;
    for (const child of children) child.parent = this;
    return this;
  }

  get text() {
    return this.code.slice(this.from, this.to);
  }

  get last() {
    return this.children[this.children.length - 1];
  }

  /**
   * The text between a child and the one before it, or the node's start.
   * @param {number} at
   */
  gapBefore(at) {
    const from = this.children[at - 1]?.to ?? this.from;
    return this.code.slice(from, this.children[at]?.from ?? this.to);
  }

  /**
   * The operator of a `binary`, `assign`, `unary` or `step`.
   * @returns {Span & { text: string }}
   */
  get operator() {
    const isPrefix = this.children[0].from > this.from;
    const at = this.children.length > 1 ? this.children.length - 1 : Number(!isPrefix);
    const gap = this.gapBefore(at).replaceAll("\\", " ");
    const text = gap.trim();
    const from = (this.children[at - 1]?.to ?? this.from) + gap.indexOf(text);
    return { from, to: from + text.length, text };
  }

  /**
   * The node and all below it, in reading order.
   * @returns {CodeNode[]}
   */
  descendants() {
    /** @type {CodeNode[]} */
    const nodes = [];
    /** @param {CodeNode} node */
    function visit(node) {
      nodes.push(node);
      node.children.forEach(visit);
    }
    visit(this);
    return nodes;
  }

  /**
   * Innermost first.
   * @returns {CodeNode[]}
   */
  ancestors() {
    const nodes = [];
    for (let outer = this.parent; outer; outer = outer.parent) nodes.push(outer);
    return nodes;
  }

  /** @param {...NodeKind} kinds */
  enclosing(...kinds) {
    return this.ancestors().find(({ kind }) => kinds.includes(kind));
  }

  /** @param {Span} span */
  contains({ from, to }) {
    return this.from <= from && to <= this.to;
  }
}

/**
 * Marks the names in a pattern, such as `a, (b, c)`, as defined there.
 * @param {CodeNode | undefined} pattern
 */
export function markDefined(pattern) {
  if (pattern?.kind === "name") pattern.defines = true;
  if (pattern?.kind === "list" || pattern?.kind === "group") pattern.children.forEach(markDefined);
}

/**
 * Wraps each run of children that `separator` parts in one node.
 * @param {CodeNode} node
 * @param {string} separator
 * @param {NodeKind} kind
 */
export function joinChildren(node, separator, kind) {
  /** @type {CodeNode[][]} */
  const runs = [];
  node.children.forEach((child, at) => {
    if (at > 0 && node.gapBefore(at).trim() === separator) runs[runs.length - 1].push(child);
    else runs.push([child]);
  });
  node.adopt(runs.map((run) => (run.length > 1 ? CodeNode.around(kind, run) : run[0])));
}

/**
 * @param {string} source
 * @param {Grammar} grammar
 * @returns {CodeNode}
 */
export function readSyntax(source, grammar) {
  const tree = syntaxTree(grammar.language, source);
  let code = source;
  tree.iterate({
    enter({ name, from, to }) {
      if (!name.endsWith("Comment")) return;
      code = code.slice(0, from) + code.slice(from, to).replace(/./g, " ") + code.slice(to);
    },
  });
  const kindOf = new Map(
    Object.entries(grammar.kinds).flatMap(([kind, names]) => names.split(/\s+/).map((name) => [name, kind])),
  );

  /**
   * @param {LezerNode} lezerNode
   * @returns {CodeNode[]}
   */
  function childrenOf(lezerNode) {
    const children = [];
    for (let child = lezerNode.firstChild; child; child = child.nextSibling) {
      if (kindOf.get(child.name) === "transparent") children.push(...childrenOf(child));
      else if (kindOf.has(child.name) || !PUNCTUATION.test(child.name)) children.push(convert(child));
    }
    return children.filter(({ from, to }) => from < to);
  }

  /**
   * @param {LezerNode} lezerNode
   * @returns {CodeNode}
   */
  function convert(lezerNode) {
    const { name, from, to } = lezerNode;
    const kind = /** @type {NodeKind} */ (kindOf.get(name) ?? "other");
    const node = new CodeNode(kind, { from, to: from + code.slice(from, to).trimEnd().length }, code, name);
    if (!LEAVES.includes(kind)) node.adopt(childrenOf(lezerNode));
    grammar.reshape(node, (text) => readSyntax(text, grammar));
    // Where Lezer has recovered from an error, a node may lack its parts.
    if (node.children.length < (FEWEST_CHILDREN[node.kind] ?? 0)) node.kind = "other";
    return node;
  }

  const root = convert(tree.topNode);
  root.kind = "program";
  regroup(root, CodeNode.around);
  return root;
}

/** @type {Partial<Record<NodeKind, number>>} */
const FEWEST_CHILDREN = {
  binary: 2,
  assign: 2,
  index: 2,
  member: 2,
  if: 2,
  conditional: 3,
  unary: 1,
  step: 1,
  call: 1,
  group: 1,
  loop: 1,
  function: 1,
  statement: 1,
};
