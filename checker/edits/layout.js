// Adds and removes whole statements, laid out as the program's own are.

/** @import { Change } from "./edit.js" */
/** @import { Outline } from "./outline.js" */
/** @import { CodeNode } from "./tree.js" */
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

/** @param {string} text @param {string} indent */
const indented = (text, indent) => text.replace(/^(?=.)/gm, indent);

/** A statement as it was written, with its later lines relative to its first. @param {Outline} outline @param {CodeNode} node */
export function movableText({ source }, node) {
  const to = hasOwnLines(node) ? lineEnd(node) : node.to;
  return source.slice(node.from, to).replaceAll(`\n${indentOf(node)}`, "\n");
}

/** @param {Outline} outline @param {CodeNode} statement @param {string} text @returns {Change | undefined} */
export function addBefore({ dialect }, statement, text) {
  if (!isInBlock(statement)) return dialect.hasBraces ? replace(statement, `{ ${text} ${statement.text} }`) : undefined;
  if (hasOwnLines(statement)) return insertAt(lineStart(statement), `${indented(text, indentOf(statement))}\n`);
  return insertAt(statement.from, dialect.hasBraces ? `${text} ` : `${text}; `);
}

/** @param {Outline} outline @param {CodeNode} statement @param {string} text @returns {Change | undefined} */
export function addAfter({ dialect }, statement, text) {
  if (!isInBlock(statement)) return dialect.hasBraces ? replace(statement, `{ ${statement.text} ${text} }`) : undefined;
  if (hasOwnLines(statement)) return insertAt(lineEnd(statement), `\n${indented(text, indentOf(statement))}`);
  return insertAt(statement.to, dialect.hasBraces ? ` ${text}` : `; ${text}`);
}

/** @param {Outline} outline @param {CodeNode} statement @returns {Change} */
export function remove({ dialect, source }, statement) {
  if (!dialect.hasBraces && statement.parent?.children.length === 1) return replace(statement, "pass");
  if (!isInBlock(statement)) return replace(statement, "{}");
  if (!hasOwnLines(statement)) return replace(statement, "");
  return replace({ from: lineStart(statement), to: Math.min(lineEnd(statement) + 1, source.length) }, "");
}
