// A count, a payment or a sort that was left out. Each is made of the program's own words.

/** @import { Rule } from "../edit.js" */
/** @import { Outline } from "../outline.js" */
/** @import { CodeNode } from "../tree.js" */
import { uniq } from "es-toolkit";
import { COST, edit, replace } from "../edit.js";
import { addAfter, addBefore } from "../layout.js";
import { bodiesOf, calledName, isHead, isTarget, PUSH } from "../shapes.js";
import { isNearby } from "./names.js";

const { common, occasional, rare } = COST;

/**
 * A counter or a total that starts at a number and never changes.
 * @type {Rule}
 */
export function* missingUpdate(outline) {
  const { dialect, variables } = outline;
  for (const counter of variables.all) {
    const writes = counter.mentions.filter(isTarget);
    const isConstant = writes.every(({ parent }) => parent?.kind !== "step" && !parent?.enclosing("loop"));
    const startsAtNumber = writes.some(({ parent }) => parent?.kind === "assign" && /^-?[01]$/.test(parent.last.text));
    const startsUnset = counter.definition.parent?.kind === "declaration";
    if (counter.shape !== "scalar" || !isConstant || !(startsAtNumber || startsUnset)) continue;
    for (const place of outline.statements.filter((each) => each.enclosing("loop") && counter.scope.contains(each))) {
      const isUsedHere = counter.mentions.some((mention) => place.contains(mention));
      const increment = dialect.statement(dialect.increment(counter.name));
      const cost = isUsedHere ? occasional : rare;
      yield edit(cost, addAfter(outline, place, increment));
      if (isUsedHere) yield edit(cost, addBefore(outline, place, increment));
      if (!counter.mentions.some(({ parent }) => parent?.kind === "return")) continue;
      const amounts = variables.visibleAt(place, "scalar").filter((each) => isNearby(place, each));
      for (const { name } of amounts)
        yield edit(rare, addAfter(outline, place, dialect.statement(`${counter.name} += ${name}`)));
    }
  }
}

/**
 * What may follow an item to give its cost: `[2]`, or a field that the program reads.
 * @param {Outline} outline
 */
export function sortKeys(outline) {
  const fields = outline.ofKind("member").filter((member) => !isHead(member) && member.last.text !== "length");
  return ["[0]", "[2]", "[1]", ...uniq(fields.map(({ last }) => `.${last.text}`))];
}

/**
 * A list that is filled, and then gone through in the order in which it was.
 * @type {Rule}
 */
export function* missingSort(outline) {
  const { dialect, variables } = outline;
  // A second sort would only hide what is wrong with the order that the program has.
  const hasOrder = /sort|heap|priority/i.test(outline.root.code);
  const cost = hasOrder ? rare : common + 0.5;
  for (const loop of outline.statements.filter(({ kind }) => kind === "loop")) {
    if (loop.enclosing("loop")) continue;
    const head = loop.children.filter((child) => !bodiesOf(loop).includes(child));
    for (const list of head.flatMap((part) => part.descendants())) {
      const shape = variables.of(list)?.shape;
      if (!shape || shape === "scalar" || shape.startsWith("function") || list.defines) continue;
      for (const [rank, text] of dialect.sortings(list.text, sortKeys(outline)).entries()) {
        yield edit(cost + rank / 100, addBefore(outline, loop, dialect.statement(text)));
      }
    }
  }
}

/**
 * A difference that is paid for even when the move is free.
 * @type {Rule}
 */
export function* missingFreeMove(outline) {
  const { dialect, heightName, variables } = outline;
  const knowsHeight = (/** @type {CodeNode} */ place) =>
    variables.visibleAt(place, "scalar").some(({ name }) => name === heightName);
  for (const statement of outline.ofKind("statement").filter(knowsHeight)) {
    const { last: payment } = statement;
    if (payment.kind !== "assign" || payment.operator.text !== "+=" || payment.last.kind === "number") continue;
    yield edit(occasional, replace(statement, dialect.when(`${payment.last.text} > ${heightName}`, statement.text)));
  }
  for (const push of outline.callsOf(PUSH).filter(knowsHeight)) {
    const parts = push.descendants().filter((part) => part.parent?.kind === "list" || part.parent?.kind === "call");
    for (const part of parts) {
      const origin = variables.of(part)?.definition.enclosing("assign")?.last ?? part;
      if (calledName(origin) !== "abs") continue;
      const test = `${part.text} > ${heightName}`;
      yield edit(
        occasional,
        replace(part, dialect.hasBraces ? `${test} ? ${part.text} : 0` : `${part.text} if ${test} else 0`),
      );
    }
  }
}
