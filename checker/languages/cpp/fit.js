// Makes a learner's C++ fit to share a file with the harness. Every line keeps its number.

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Replacement } from "../text.js" */
import { nodesNamed, syntaxTree, textOf } from "../../syntax.js";
import { blank, replaced } from "../text.js";

/** The system's functions that the harness calls, and that a program may well have as globals of its own. */
const NEEDED_NAMES = ["pipe", "fork"];

/** What `main` may be declared to return, just before its name. */
const MAIN_TYPE = /(?:\b(?:int|signed|void|auto|int32_t)\s+)*$/;

/**
 * The names that a top-level node declares in the global scope.
 * @param {SyntaxNode} node
 * @returns {SyntaxNode[]}
 */
function declaredBy(node) {
  if (node.name === "Identifier") return [node];
  if (/^(?:Struct|Class|Union|Enum)Specifier$/.test(node.name)) {
    const body = node.getChild("FieldDeclarationList") ?? node.getChild("EnumeratorList");
    const enumerators = body?.getChildren("Enumerator").flatMap((each) => each.firstChild ?? []) ?? [];
    return body ? [...node.getChildren("TypeIdentifier"), ...enumerators] : [];
  }
  if (node.name === "AliasDeclaration") return node.getChildren("TypeIdentifier");
  if (node.name === "TypeDefinition") return node.getChildren("TypeIdentifier").slice(-1);
  // A declarator's name comes first in it, before a size, parameters or a value.
  if (node.name.endsWith("Declarator")) return childrenOf(node).flatMap(declaredBy).slice(0, 1);
  const holdsDeclarators = ["Declaration", "FunctionDefinition", "TemplateDeclaration"].includes(node.name);
  return holdsDeclarators ? childrenOf(node).flatMap(declaredBy) : [];
}

/** @param {SyntaxNode} node */
function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * @param {string} source
 * @param {SyntaxNode} name
 */
function isFunctionHead(source, { from, to }) {
  const before = source.slice(Math.max(0, from - 100), from);
  return /^\s*\(/.test(source.slice(to, to + 100)) && (before.endsWith("\n") || before.match(MAIN_TYPE)?.[0] !== "");
}

/**
 * Turns `main` into a template that nothing uses. A plain function of another name would need a `return`.
 * @param {string} source
 * @param {SyntaxNode} name
 * @returns {Replacement}
 */
function unusedMain(source, name) {
  const type = source.slice(Math.max(0, name.from - 100), name.from).match(MAIN_TYPE)?.[0] ?? "";
  const text = `template <class OwnMain> OwnMain${type.replace(/[^\n]/g, "")} own_main`;
  return { from: name.from - type.length, to: name.to, text };
}

/**
 * The program without its comments, its `main` and `<bits/stdc++.h>`, and the names that it takes.
 * Comments are where Korean is, which a compiler on Windows may read in another encoding.
 * @param {string} source A text that `tidy` has been through.
 */
export function readCpp(source) {
  const tree = syntaxTree("cpp", source);
  /** @param {SyntaxNode | null} node */
  const text = (node) => textOf(source, node);
  const directives = nodesNamed(tree, "PreprocDirective");
  const everyHeader = directives.filter((each) => text(each.getChild("SystemLibString")) === "<bits/stdc++.h>");
  // A macro may be named like a keyword, as `int` often is, and then the tree has no name for it.
  const macros = directives.flatMap((each) => text(each).match(/^#\s*define\s+(\w+)/)?.[1] ?? []);
  const globals = new Set(childrenOf(tree.topNode).flatMap(declaredBy).map(text));

  const names = nodesNamed(tree, "Identifier", "FieldIdentifier", "TypeIdentifier");
  // Macros can derail the tree round a function, but never its tokens.
  const mains = names.filter((name) => text(name) === "main" && isFunctionHead(source, name));
  const needed = NEEDED_NAMES.filter((name) => globals.has(name));
  const fitted = replaced(source, [
    ...[...nodesNamed(tree, "LineComment", "BlockComment"), ...everyHeader].map((node) => blank(source, node)),
    ...mains.map((name) => unusedMain(source, name)),
    ...names
      .filter((name) => needed.includes(text(name)))
      .map(({ from, to }) => ({ from, to, text: `own_${source.slice(from, to)}` })),
  ]);
  return {
    text: fitted.replace(/ +$/gm, ""),
    wantsEveryHeader: everyHeader.length > 0,
    macros: [...new Set(macros)],
    globals: [...globals].filter((name) => name && name !== "main" && !needed.includes(name)),
  };
}
