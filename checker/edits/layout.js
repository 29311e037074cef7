// Adds and removes whole statements, laid out as the program's own are.

/** @import { Change } from "./edit.js" */
/** @import { Outline } from "./outline.js" */
/** @import { CodeNode, Span } from "./tree.js" */
import { insertAt, replace } from "./edit.js";

/** @param {CodeNode} node */
export const lineStart = ({ code, from }) => code.slice(0, from).lastIndexOf("\n") + 1;

/** @param {CodeNode} node */
const lineEnd = ({ code, to }) => `${code}\n`.indexOf("\n", to);

/** @param {CodeNode} node */
export const indentOf = (node) => node.code.slice(lineStart(node)).match(/^[ \t]*/)?.[0] ?? "";

/** @param {CodeNode} node */
const hasOwnLines = (node) =>
  !node.code.slice(lineStart(node), node.from).trim() && !node.code.slice(node.to, lineEnd(node)).trim();

/** @param {CodeNode} node */
const isInBlock = ({ parent }) => parent?.kind === "block" || parent?.kind === "program";

/**
 * @param {string} text
 * @param {string} indent
 */
const indented = (text, indent) => text.replace(/^(?=.)/gm, indent);

/**
 * A statement as it was written, with its later lines relative to its first.
 * @param {Outline} outline
 * @param {CodeNode} node
 */
export function movableText({ source }, node) {
  const to = hasOwnLines(node) ? lineEnd(node) : node.to;
  return source.slice(node.from, to).replaceAll(`\n${indentOf(node)}`, "\n");
}

/**
 * A body that has no braces gets them, so that it can hold these statements.
 * @param {Outline} outline
 * @param {CodeNode} body
 * @param {string[]} statements
 * @returns {Change | undefined}
 */
function braced({ dialect, source }, body, statements) {
  if (!dialect.hasBraces || !body.parent) return undefined;
  const headEnd = body.code.slice(0, body.from).trimEnd().length;
  const hasComments = source.slice(headEnd, lineEnd(body)) !== body.code.slice(headEnd, lineEnd(body));
  if (!hasOwnLines(body) || hasComments) return replace(body, `{ ${statements.join(" ")} }`);
  const lines = indented(statements.join("\n"), indentOf(body));
  return replace({ from: headEnd, to: body.to }, ` {\n${lines}\n${indentOf(body.parent)}}`);
}

/**
 * @param {Change | undefined} change
 * @returns {Change | undefined}
 */
const asAddition = (change) => change && { ...change, statement: "add" };

/**
 * @param {Outline} outline
 * @param {CodeNode} statement
 * @param {string} text
 */
export function addBefore(outline, statement, text) {
  if (!isInBlock(statement)) return asAddition(braced(outline, statement, [text, statement.text]));
  if (hasOwnLines(statement)) {
    return asAddition(insertAt(lineStart(statement), `${indented(text, indentOf(statement))}\n`));
  }
  return asAddition(insertAt(statement.from, outline.dialect.hasBraces ? `${text} ` : `${text}; `));
}

/**
 * @param {Outline} outline
 * @param {CodeNode} statement
 * @param {string} text
 */
export function addAfter(outline, statement, text) {
  if (!isInBlock(statement)) return asAddition(braced(outline, statement, [statement.text, text]));
  if (hasOwnLines(statement)) {
    return asAddition(insertAt(lineEnd(statement), `\n${indented(text, indentOf(statement))}`));
  }
  return asAddition(insertAt(statement.to, outline.dialect.hasBraces ? ` ${text}` : `; ${text}`));
}

/**
 * @param {Outline} outline
 * @param {CodeNode} statement
 * @returns {Change}
 */
export function remove({ dialect, source }, statement) {
  /** @type {(span: Span, rest?: string) => Change} */
  const removal = (span, rest = "") => ({ ...replace(span, rest), statement: "remove" });
  if (!dialect.hasBraces && statement.parent?.children.length === 1) return removal(statement, "pass");
  if (!isInBlock(statement)) return removal(statement, "{}");
  if (!hasOwnLines(statement)) return removal(statement);
  return removal({ from: lineStart(statement), to: Math.min(lineEnd(statement) + 1, source.length) });
}

/**
 * The two changes that move a statement.
 * @param {Change} removal
 * @param {Change | undefined} addition
 */
export function moving(removal, addition) {
  // Where no brace closes a block, the place after it is the end of its last line, which may be the line that goes.
  const isInRemoved = addition?.from === removal.to - 1 && addition.insert.startsWith("\n");
  if (!isInRemoved) return [removal, addition];
  return [removal, asAddition(insertAt(removal.to, `${addition.insert.slice(1)}\n`))];
}
