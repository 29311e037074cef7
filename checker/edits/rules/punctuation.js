// Code that compiles, but means something else than it reads.

/** @import { Rule } from "../edit.js" */
import { COST, edit, insertAt, replace } from "../edit.js";
import { isBinary, isHead, isTarget, ORDERING } from "../shapes.js";

const { classic, common } = COST;

const LIBRARY_METHODS = ["pop", "popleft", "shift", "sort", "items", "values", "keys", "entries", "empty", "get"];

/**
 * `if (…);` has an empty body, so what follows always runs.
 * @type {Rule}
 */
export function* straySemicolon(outline) {
  for (const { lezerName, children, text, to } of outline.nodes) {
    if (!/^(If|For|EnhancedFor|While)Statement$/.test(lezerName) || !text.endsWith(";")) continue;
    const lastPart = children.findLast((child) => child.text !== ";");
    if (lastPart && lastPart.to < to) yield edit(classic, replace({ from: to - 1, to }, ""));
  }
}

/**
 * Outside Python, `0 <= x < n` compares `n` with a truth value.
 * @type {Rule}
 */
export function* chainedComparison(outline) {
  if (!outline.dialect.hasBraces) return;
  const chains = outline
    .ofKind("binary")
    .filter((node) => [node, node.children[0]].every((each) => isBinary(each, ORDERING)));
  const middles = chains.map(({ children: [first] }) => first.last);
  yield edit(classic, ...middles.map(({ to, text }) => insertAt(to, ` && ${text}`)));
}

/**
 * `queue.isEmpty` is the method itself, which is always true.
 * @type {Rule}
 */
export function* uncalledMethod(outline) {
  const definitions = outline.ofKind("function").map(({ children }) => children[0].text);
  for (const member of outline.ofKind("member").filter((node) => !isHead(node) && !isTarget(node))) {
    const name = member.last.text;
    if (definitions.includes(name)) yield edit(classic, insertAt(member.to, "()"));
    if (LIBRARY_METHODS.includes(name)) yield edit(common, insertAt(member.to, "()"));
  }
}
