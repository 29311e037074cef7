// A statement that was left out. Each is made of the program's own words: a mark, a guard, a union, a count or a sort.

/** @import { Rule } from "../edit.js" */
/** @import { Outline } from "../outline.js" */
/** @import { CodeNode } from "../tree.js" */
import { uniq } from "es-toolkit";
import { COST, edit, replace } from "../edit.js";
import { addAfter, addBefore } from "../layout.js";
import * as shapes from "../shapes.js";
import { wrappersAt } from "./calls.js";
import { missingConditions } from "./conditions.js";
import { isKnownAt, isNearby } from "./names.js";

const { argumentsOf, bodiesOf, calledName, expressionOf, isBinary, isGuard, isHead, isTarget, subscripts } = shapes;
const { common, occasional, rare } = COST;

/** @param {CodeNode} statement */
const isInLoop = (statement) => statement.enclosing("loop", "function")?.kind === "loop";

/** The statement that runs first once an `if` has let something through. @param {CodeNode} node */
function firstAdmitted(node) {
  const siblings = node.parent?.children ?? [];
  const next = isGuard(node) ? siblings[siblings.indexOf(node) + 1] : shapes.statementsOf(bodiesOf(node)[0] ?? node)[0];
  return next === node ? undefined : next;
}

/** What the program stores in a table anywhere, and the numbers at hand. @param {Outline} outline @param {CodeNode} table @param {CodeNode} place */
function marksFor(outline, table, place) {
  const stored = outline
    .ofKind("assign")
    .filter(({ children: [target] }) => target.kind === "index" && subscripts(target).base.text === table.text)
    .map(({ last }) => last)
    .filter((value) => isKnownAt(outline, value, place));
  if (stored.length > 0) return uniq(stored.map(({ text }) => text));
  const scalars = outline.variables.visibleAt(place, "scalar").map(({ name }) => name);
  return [outline.dialect.words.true, "1", ...scalars];
}

/** A cell or an item that is tested for being new, and then not marked. @type {Rule} */
export function* missingMark(outline) {
  const { statement } = outline.dialect;
  const tested = outline.ofKind("if").flatMap((node) => {
    const reads = shapes.testsOf(node).flatMap((test) => test.descendants());
    return reads.filter((read) => !isHead(read) && !isBinary(read.parent, /^-$/)).map((read) => ({ node, read }));
  });
  const pushes = outline.statements.filter((each) => shapes.PUSH.test(calledName(expressionOf(each))));

  for (const { node, read } of tested) {
    const first = firstAdmitted(node);
    if (!first) continue;
    const later = pushes.filter((push) => push.from > first.from && first.parent?.contains(push));
    for (const place of [first, ...later]) {
      for (const text of markingsOf(outline, read, place)) {
        yield edit(place === first ? occasional + 0.25 : occasional, addBefore(outline, place, statement(text)));
      }
    }
  }

  // The cell that a flood starts from.
  const tables = tested.map(({ read }) => subscripts(read)).filter(({ indices }) => indices.length === 2);
  for (const loop of outline.statements.filter(({ kind, text }) => kind === "loop" && text.startsWith("while"))) {
    const before = loop.parent?.children.filter(({ to }) => to <= loop.from).slice(-3) ?? [];
    const seeds = before.flatMap((each) => each.descendants()).filter(({ kind }) => kind === "list" || kind === "call");
    const cells = seeds.flatMap((seed) => {
      const items = seed.kind === "call" ? argumentsOf(seed) : seed.children;
      return items.slice(1).map((item, at) => `[${items[at].text}][${item.text}]`);
    });
    for (const { base } of tables.filter((table) => loop.contains(table.base))) {
      for (const cell of uniq(cells)) {
        for (const mark of marksFor(outline, base, loop)) {
          yield edit(occasional, addBefore(outline, loop, statement(`${base.text}${cell} = ${mark}`)));
        }
      }
    }
  }
}

/** The expressions that would mark what a test reads. @param {Outline} outline @param {CodeNode} read @param {CodeNode} place */
function markingsOf(outline, read, place) {
  if (isBinary(read, /^(not\s+)?in$/)) return [`${read.last.text}.add(${read.children[0].text})`];
  const set = /^(has|contains|count)$/.test(calledName(read)) && shapes.receiverOf(read);
  if (set) return ["add", "insert"].map((method) => `${set.text}.${method}(${read.last.text})`);
  if (read.kind !== "index") return [];
  const { base } = subscripts(read);
  const neighbours = read.enclosing("loop")?.descendants() ?? [];
  // A region's label may be copied from the cell that was just left.
  const cells = neighbours.map(subscripts).filter(({ indices }) => indices.length === 2);
  const copies = cells.map(({ indices: [row, column] }) => `${base.text}[${row.text}][${column.text}]`);
  const values = uniq([...marksFor(outline, base, place), ...copies]).filter((value) => value !== read.text);
  return values.map((value) => `${read.text} = ${value}`);
}

/** Something is marked, or joined, with no test of whether it has been already. @type {Rule} */
export function* missingGuard(outline) {
  const { dialect } = outline;
  for (const statement of outline.statements.filter(isInLoop)) {
    /** @type {(cost: number, test: string, place: CodeNode) => ReturnType<typeof edit>} */
    const skip = (cost, test, place) =>
      edit(cost, addBefore(outline, place, dialect.when(test, dialect.statement("continue"))));
    const siblings = statement.parent?.children ?? [];
    const at = siblings.indexOf(statement);
    for (const [distance, place] of siblings
      .slice(Math.max(0, at - 2), at + 1)
      .reverse()
      .entries()) {
      for (const test of repeatTests(outline, statement)) yield skip(occasional + distance / 4, test, place);
    }
    if (statement.kind === "loop") continue;
    for (const { reject } of missingConditions(outline, statement)) yield skip(rare + 0.5, reject, statement);
  }
}

/** The tests that would tell that a statement has nothing left to do. @param {Outline} outline @param {CodeNode} statement */
function repeatTests(outline, statement) {
  const { words, has } = outline.dialect;
  const expression = expressionOf(statement);
  if (!expression) return [];
  /** @param {CodeNode[]} ends */
  const sameGroup = ([a, b]) => [
    `${a.text} ${words.equal} ${b.text}`,
    ...wrappersAt(outline, statement)
      .filter(() => a.kind !== "call" || b.kind !== "call")
      .map((find) => [a, b].map((end) => (end.kind === "call" ? end.text : find(end.text))).join(` ${words.equal} `)),
  ];
  const [target] = expression.children;
  if (expression.kind === "assign" && target.kind === "index") {
    const link = subscripts(target).indices.length === 1 ? sameGroup([target.last, expression.last]) : [];
    const isFlag = expression.last.kind === "boolean";
    return isFlag
      ? [target.text]
      : [`${target.text} ${words.unequal} 0`, `${target.text} ${words.unequal} -1`, ...link];
  }
  if (expression.kind !== "call") return [];
  const set = shapes.receiverOf(expression);
  if (set && /^(add|insert)$/.test(calledName(expression))) return [has(set.text, expression.last.text)];
  const isOwn = outline.functions.some(({ variable }) => variable.name === calledName(expression));
  return isOwn && expression.children.length > 2 ? sameGroup(expression.children.slice(-2)) : [];
}

/** Two groups are found to differ, and are then not joined. @type {Rule} */
export function* missingUnion(outline) {
  for (const node of outline.ofKind("if")) {
    const place = firstAdmitted(node);
    const comparisons = shapes.testsOf(node).filter((test) => isBinary(test, /^[!=]==?$/));
    if (!place) continue;
    for (const { children: roots } of comparisons) {
      if (roots.some(({ kind }) => kind === "number")) continue;
      const [a, b] = roots.map((root) => (root.kind === "call" ? root.last : root).text);
      const lists = outline.variables.visibleAt(place, "collection").map(({ name }) => name);
      // A method is called on the same object as `find` is.
      const owner = roots[0].kind === "call" ? shapes.receiverOf(roots[0]) : undefined;
      const methods = owner ? outline.functions.map(({ variable }) => `${owner.text}.${variable.name}`) : [];
      const calls = [
        ...[...outline.calleesAt(2, place), ...methods].map((callee) => `${callee}(${a}, ${b})`),
        ...outline
          .calleesAt(3, place)
          .flatMap((callee) =>
            lists.flatMap((list) => [`${callee}(${list}, ${a}, ${b})`, `${callee}(${a}, ${b}, ${list})`]),
          ),
      ];
      const links = lists.map((list) => `${list}[${roots[1].text}] = ${roots[0].text}`);
      for (const text of calls) yield edit(common + 0.5, addBefore(outline, place, outline.dialect.statement(text)));
      for (const text of links) yield edit(occasional, addBefore(outline, place, outline.dialect.statement(text)));
    }
  }
}

/** A parameter is used as if it were a root. @type {Rule} */
export function* missingRoots(outline) {
  for (const { node, parameters } of outline.functions) {
    const [first] = node.last.kind === "block" ? node.last.children : [];
    const ends = parameters.filter((parameter) => outline.variables.of(parameter)?.shape === "scalar");
    if (!first || ends.length !== 2) continue;
    for (const find of wrappersAt(outline, first)) {
      const lines = ends.map(({ text }) => outline.dialect.statement(`${text} = ${find(text)}`));
      for (const text of [...lines, lines.join("\n")]) yield edit(occasional, addBefore(outline, first, text));
    }
  }
}

/** A counter or a total that starts at a number and never changes. @type {Rule} */
export function* missingUpdate(outline) {
  const { dialect, variables } = outline;
  for (const counter of variables.all) {
    const writes = counter.mentions.filter(isTarget);
    const isConstant = writes.every(({ parent }) => parent?.kind !== "step" && !parent?.enclosing("loop"));
    const startsAtNumber = writes.some(({ parent }) => parent?.kind === "assign" && /^-?[01]$/.test(parent.last.text));
    if (
      counter.shape !== "scalar" ||
      !isConstant ||
      !(startsAtNumber || counter.definition.parent?.kind === "declaration")
    )
      continue;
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

/** What may follow an item to give its cost: `[2]`, or a field that the program reads. @param {Outline} outline */
export function sortKeys(outline) {
  const fields = outline.ofKind("member").filter((member) => !isHead(member) && member.last.text !== "length");
  return ["[0]", "[2]", "[1]", ...uniq(fields.map(({ last }) => `.${last.text}`))];
}

/** A list that is filled, and then gone through in the order in which it was. @type {Rule} */
export function* missingSort(outline) {
  const { dialect, variables } = outline;
  for (const loop of outline.statements.filter(({ kind }) => kind === "loop")) {
    if (loop.enclosing("loop")) continue;
    const head = loop.children.filter((child) => !bodiesOf(loop).includes(child));
    for (const list of head.flatMap((part) => part.descendants())) {
      const shape = variables.of(list)?.shape;
      if (!shape || shape === "scalar" || shape.startsWith("function") || list.defines) continue;
      for (const [rank, text] of dialect.sortings(list.text, sortKeys(outline)).entries()) {
        yield edit(common + 0.5 + rank / 100, addBefore(outline, loop, dialect.statement(text)));
      }
    }
  }
}

/** A difference that is paid for even when the move is free. @type {Rule} */
export function* missingFreeMove(outline) {
  const { dialect, heightName, variables } = outline;
  const knowsHeight = (/** @type {CodeNode} */ place) =>
    variables.visibleAt(place, "scalar").some(({ name }) => name === heightName);
  for (const statement of outline.ofKind("statement").filter(knowsHeight)) {
    const { last: payment } = statement;
    if (payment.kind !== "assign" || payment.operator.text !== "+=" || payment.last.kind === "number") continue;
    yield edit(occasional, replace(statement, dialect.when(`${payment.last.text} > ${heightName}`, statement.text)));
  }
  for (const push of outline.callsOf(shapes.PUSH).filter(knowsHeight)) {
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
