// A mutant schema: one C++ text that holds many edits, each behind a test of a number that is given at run time. A
// compile takes seconds, so this is what lets C++ try a thousand edits.

/** @import { Change, Edit } from "../../edits/edit.js" */
/** @import { CodeNode } from "../../edits/tree.js" */
import { applyChanges } from "../../edits/edit.js";
import { isStatementKind } from "../../edits/shapes.js";

/** The variable that holds the number of the edit to run. */
const CHOSEN = "terrain_ladders_edit";

/**
 * Where an edit can be switched in: instead of a statement or an expression, or in the gap before a block's child.
 * @typedef {{ node: CodeNode, gap?: number }} Site
 */

/**
 * @param {CodeNode} node
 * @param {Change} change
 * @returns {CodeNode}
 */
function innermost(node, change) {
  const child = node.children.find((each) => each.contains(change));
  return child ? innermost(child, change) : node;
}

/** @param {CodeNode} node */
const isSwitchableStatement = (node) =>
  isStatementKind(node) && node.kind !== "declaration" && node.enclosing("function") !== undefined;

/**
 * A test, a loop's step, or the value that a variable starts with, unless the compiler must know it.
 * @param {CodeNode} node
 */
function isSwitchableExpression(node) {
  const { parent } = node;
  if (!parent || isStatementKind(node) || ["list", "function", "type"].includes(node.kind)) return false;
  if (parent.lezerName === "ConditionClause") return true;
  if (parent.lezerName === "ForStatement") return true;
  const owner = node.ancestors().find(({ kind }) => kind !== "list");
  if (owner?.lezerName !== "InitDeclarator" || owner.children[0].contains(node)) return false;
  const isConstant = /^(static\s+)?const\b/.test(owner.parent?.text ?? "") && owner.children[0].kind !== "index";
  return !isConstant && !/\bconstexpr\b/.test(owner.parent?.text ?? "");
}

/**
 * @param {CodeNode} root
 * @param {Change} change
 * @returns {Site | undefined}
 */
function siteOf(root, change) {
  let node = innermost(root, change);
  if (change.from === change.to && /^\n|\n$/.test(change.insert)) {
    const block =
      node.kind === "block" && node.from < change.from && change.to < node.to ? node : node.enclosing("block");
    return block && { node: block, gap: block.children.filter(({ to }) => to <= change.from).length };
  }
  // A statement is removed with the white space around it.
  const removed = node.kind === "block" && node.children.find(({ from, to }) => change.from <= from && to <= change.to);
  if (removed) node = removed.kind === "declaration" ? (node.enclosing("function")?.last ?? node) : removed;
  // Without its empty body, an `if` takes in the statement after it.
  if (node.text === ";") node = node.enclosing("block") ?? node;
  const unit = [node, ...node.ancestors()].find((each) => isSwitchableStatement(each) || isSwitchableExpression(each));
  return unit && { node: unit };
}

/**
 * @param {Site} outer
 * @param {Site} inner
 */
const covers = (outer, inner) => outer.gap === undefined && outer.node.contains(inner.node);

/**
 * The text that an edit puts at each of its sites. Undefined if it has to be compiled alone.
 * @param {CodeNode} root
 * @param {Edit} edit
 */
export function variantsOf(root, { changes }) {
  const sites = changes.map((change) => siteOf(root, change)).filter((site) => site !== undefined);
  if (sites.length < changes.length) return undefined;
  const outermost = sites.filter((site, at) =>
    sites.every((other, otherAt) => !covers(other, site) || (covers(site, other) && at <= otherAt)),
  );
  return outermost.map((site) => {
    const { node, gap } = site;
    if (gap !== undefined) return { ...site, text: changes[sites.indexOf(site)].insert };
    const inside = changes
      .filter((_, at) => covers(site, sites[at]))
      .map(({ from, to, insert }) => ({ from: Math.max(0, from - node.from), to: to - node.from, insert }));
    return { ...site, text: applyChanges(node.text, inside) };
  });
}

/** @typedef {Site & { text: string, number: number }} Variant */

/**
 * What follows is said to be in a file of this name, so that a compiler's error names the edit.
 * @param {string} name
 */
const inFile = (name) => `\n#line 1 "${name}"\n`;

/**
 * @param {CodeNode} root
 * @param {Variant[]} variants
 */
export function schemaOf(root, variants) {
  /** @type {Map<CodeNode, Variant[]>} */
  const byNode = new Map();
  for (const variant of variants) byNode.set(variant.node, [...(byNode.get(variant.node) ?? []), variant]);

  /**
   * @param {CodeNode} node
   * @param {number | undefined} gap
   * @param {(test: string, text: string) => string} branch
   */
  function branches(node, gap, branch) {
    const here = (byNode.get(node) ?? []).filter((variant) => variant.gap === gap);
    const texts = here.map(({ number, text }) => inFile(`edit-${number}`) + branch(`${CHOSEN} == ${number}`, text));
    // An error just after them means that the site was misread, and rules them all out.
    return here.length > 0 ? texts.join("") + inFile(`edit-${here.map(({ number }) => number).join("-")}`) : "";
  }

  /**
   * @param {CodeNode} node
   * @returns {string}
   */
  function render(node) {
    /** @param {number} gap */
    const added = (gap) => branches(node, gap, (test, text) => `if (${test}) { ${text}\n}`);
    const parts = node.children.map((child, at) => node.gapBefore(at) + added(at) + render(child));
    const text = parts.join("") + added(parts.length) + node.gapBefore(parts.length);
    if (isStatementKind(node)) {
      const others = branches(node, undefined, (test, other) => `if (${test}) { ${other}\n} else `);
      return others ? `{${others}${text} }` : text;
    }
    const isTest = node.parent?.lezerName === "ConditionClause";
    const cast = isTest ? "bool" : "";
    const others = branches(node, undefined, (test, other) => `${test} ? ${cast}(${other}) : `);
    return others ? `(${others}${cast}(${text}))` : text;
  }
  return render(root);
}

/** @param {string} line */
function editsAtFault(line) {
  const [, numbers] =
    line.match(/^edit-([\d-]+):\d+.*(error|required from|requested here|in expansion of macro)/) ?? [];
  return numbers?.split("-").map(Number) ?? [];
}

/**
 * The edits that a compiler's output blames. An error in a declaration makes its names unknown to every edit after it.
 * So an unknown name that the unedited code has in the same place is believed only once no other error is left.
 * @param {string} output
 * @param {Variant[]} variants
 */
export function blamedEdits(output, variants) {
  const blames = output.split("\n").flatMap((line) => {
    const name = line.match(/(?<=\W)\w+(?=\W was not declared)|(?<=undeclared identifier ')\w+/)?.[0];
    /** @param {Variant} variant */
    const hadName = ({ node }) => node.kind !== "block" && node.descendants().some(({ text }) => text === name);
    return editsAtFault(line).map((number) => ({
      number,
      mayBeEffect: name !== undefined && variants.some((variant) => variant.number === number && hadName(variant)),
    }));
  });
  const causes = blames.filter(({ mayBeEffect }) => !mayBeEffect);
  return (causes.length > 0 ? causes : blames).map(({ number }) => number);
}
