// Data that the program reads and has never filled in.

/** @import { Rule } from "../edit.js" */
import { uniq } from "es-toolkit";
import { applyChanges, COST, edit, replace } from "../edit.js";
import { addAfter, addBefore } from "../layout.js";
import { calledName, expressionOf, isBinary, isTarget, PUSH, statementsOf } from "../shapes.js";
import { parametersOf } from "../variables.js";

/**
 * A field or a global that was meant to hold `height`, `land` or its side.
 * @type {Rule}
 */
export function* missingAssignment(outline) {
  const { dialect, variables, solution } = outline;
  const [first] = solution ? statementsOf(solution.last) : [];
  const [land, height] = solution ? parametersOf(solution).map(({ text }) => text) : [];
  if (!first || !height) return;
  for (const { name, shape, scope, mentions } of variables.all) {
    const isShared = scope.kind === "program" || scope.kind === "class";
    const isSet = mentions.some((mention) => isTarget(mention) && mention.enclosing("function"));
    if (!isShared || isSet || mentions.length < 2 || !scope.contains(first)) continue;
    const target = name === land || name === height ? dialect.hidden(name) : name;
    const values = { scalar: [height, dialect.lengthOf(land)], table: [land] }[shape] ?? [];
    for (const value of values) {
      yield edit(COST.occasional, addBefore(outline, first, dialect.statement(`${target} = ${value}`)));
    }
  }
}

/**
 * A union-find whose entries do not start as their own roots.
 * @type {Rule}
 */
export function* missingRootsAtStart(outline) {
  const comparisons = outline.ofKind("binary").filter((node) => isBinary(node, /^[!=]==?$/));
  const lists = comparisons.flatMap(({ children }) => {
    const entry = children.find(({ kind }) => kind === "index");
    return entry && children.some(({ text }) => text === entry.last.text) ? entry.children[0].text : [];
  });
  const { dialect } = outline;
  const loops = outline.statements.filter((each) => each.kind === "loop" && !each.enclosing("loop"));
  for (const list of uniq(lists)) {
    for (const loop of loops.toReversed()) yield edit(COST.rare, addBefore(outline, loop, dialect.ownRoots(list)));
  }
}

/**
 * A border that is kept from one of its ends, and not from the other.
 * @type {Rule}
 */
export function* missingReverse(outline) {
  const { variables } = outline;
  for (const statement of outline.ofKind("statement")) {
    const store = statement.last;
    const isStore = PUSH.test(calledName(expressionOf(statement))) || store.kind === "assign";
    const entries = isStore && statement.enclosing("loop") ? store.children[0].descendants() : [];
    const key = entries.findLast(({ kind }) => kind === "index")?.last;
    if (key?.kind !== "name") continue;
    const scalars = store.descendants().filter((node) => variables.of(node)?.shape === "scalar");
    for (const other of uniq(scalars.map(({ text }) => text)).filter((name) => name !== key.text)) {
      const exchanged = { [key.text]: other, [other]: key.text };
      const changes = scalars.map((name) => replace(name, exchanged[name.text] ?? name.text));
      const reverse = applyChanges(statement.code.slice(0, statement.to), changes).slice(statement.from);
      yield edit(store.kind === "call" ? COST.occasional : COST.rare, addAfter(outline, statement, reverse));
    }
  }
}
