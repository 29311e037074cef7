// A program's syntax tree, in any of the languages.

/** @import { SyntaxNode, Tree } from "@lezer/common" */
/** @import { ProgramLanguage } from "#core" */
import { parser as cpp } from "@lezer/cpp";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { lineAt } from "./languages/text.js";

const PARSERS = { python, javascript, java, cpp };

/** Java reserves these only in a module's declaration, but Lezer does everywhere, and most edges have a `to`. */
const JAVA_MODULE_WORDS = /\b(to|with|opens|requires|transitive|exports|uses|provides)\b/g;

/**
 * Lezer gives a tree for any text, with error nodes where it has to.
 * @param {ProgramLanguage} language
 * @param {string} source
 */
export function syntaxTree(language, source) {
  // A tree holds only positions, so any name of the same length can stand in.
  const text = language === "java" ? source.replace(JAVA_MODULE_WORDS, (word) => "x".repeat(word.length)) : source;
  return PARSERS[language].parse(text);
}

/**
 * The nodes of these kinds, in the order of the text.
 * @param {Tree | SyntaxNode} root
 * @param {...string} names
 */
export function nodesNamed(root, ...names) {
  /** @type {SyntaxNode[]} */
  const nodes = [];
  root.cursor().iterate((cursor) => {
    if (names.includes(cursor.name)) nodes.push(cursor.node);
  });
  return nodes;
}

/**
 * @param {string} source
 * @param {SyntaxNode | null | undefined} node
 */
export const textOf = (source, node) => (node ? source.slice(node.from, node.to) : "");

/** One definition of `solution`. `fits` says that it takes a grid and a number. @typedef {{ line: number, parameters: string, fits: boolean }} Signature */

/**
 * @param {string} source
 * @param {SyntaxNode} list The parameters, with their brackets.
 * @param {RegExp} [gridType] What the parameters hold, in a language that declares types.
 * @returns {Signature}
 */
export function signatureOf(source, list, gridType = /./) {
  const parameters = textOf(source, list).replace(/\s+/g, " ");
  const commas = list.getChildren(",").filter((comma) => comma.nextSibling?.name !== ")");
  return { line: lineAt(source, list.from), parameters, fits: commas.length === 1 && gridType.test(parameters) };
}
