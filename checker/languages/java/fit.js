// Makes a learner's Java fit to be a part of Main.java. Every line keeps its number.

/** @import { SyntaxNode, Tree } from "@lezer/common" */
/** @import { Replacement } from "../text.js" */
import { nodesNamed, syntaxTree, textOf } from "../../syntax.js";
import { blank, replaced } from "../text.js";

const TYPES = [
  "ClassDeclaration",
  "InterfaceDeclaration",
  "EnumDeclaration",
  "RecordDeclaration",
  "AnnotationTypeDeclaration",
];
const NAMES = ["Identifier", "TypeName", "Definition"];
const STANDARD_ANNOTATIONS = ["Override", "Deprecated", "SuppressWarnings", "SafeVarargs", "FunctionalInterface"];

/**
 * @param {string} source
 * @param {SyntaxNode} declaration
 */
export const declaredName = (source, declaration) => textOf(source, declaration.getChild("Definition"));

/** @param {Tree} tree */
const topTypes = (tree) => nodesNamed(tree, ...TYPES).filter(({ parent }) => parent?.type.isTop);

/** Where the package and the imports end. @param {Tree} tree */
const headerEnd = (tree) => nodesNamed(tree, "PackageDeclaration", "ImportDeclaration").at(-1)?.to ?? 0;

/**
 * The program, with a class round it if its methods were pasted without one.
 * @param {string} source
 */
export function withClass(source) {
  const tree = syntaxTree("java", source);
  const types = topTypes(tree);
  const isBare = nodesNamed(tree, "Definition").some(
    (name) => textOf(source, name) === "solution" && !types.some(({ from, to }) => from < name.from && name.to < to),
  );
  if (!isBare) return source;
  const start = headerEnd(tree);
  return `${source.slice(0, start)}class Solution { ${source.slice(start)}\n}`;
}

/**
 * What needs the rest of the learner's project, or a test library: its imports, annotations, tests and `main`.
 * @param {string} source
 * @param {Tree} tree
 */
function foreignParts(source, tree) {
  /** @param {SyntaxNode | null} node */
  const text = (node) => textOf(source, node);
  const imports = nodesNamed(tree, "ImportDeclaration");
  const foreign = imports.filter((each) => !/^javax?\./.test(text(each.getChild("ScopedIdentifier"))));
  const declared = nodesNamed(tree, "AnnotationTypeDeclaration").map((each) => text(each.getChild("Identifier")));
  const annotations = nodesNamed(tree, "MarkerAnnotation", "Annotation").filter(
    ({ firstChild }) => ![...STANDARD_ANNOTATIONS, ...declared].includes(text(firstChild)),
  );
  if (foreign.length === 0 && annotations.length === 0) return [];

  const importedNames = foreign.map((each) => text(each.getChild("ScopedIdentifier")?.lastChild ?? null));
  const uses = nodesNamed(tree, "Identifier", "TypeName");
  const usedNames = new Set(uses.map(text));
  const needs = [...annotations, ...uses.filter((use) => importedNames.includes(text(use)))];
  const unusedMethods = nodesNamed(tree, "MethodDeclaration").filter((method) => {
    const name = declaredName(source, method);
    const isForeign = name === "main" || needs.some(({ from }) => method.from <= from && from < method.to);
    const overrides = text(method.getChild("Modifiers")).includes("@Override") || /^compare(?:To)?$/.test(name);
    return isForeign && name !== "solution" && !usedNames.has(name) && !overrides;
  });
  return [...foreign, ...annotations, ...unusedMethods];
}

/**
 * `text` is the program without its comments, its package and what is foreign to it, and `types` has the names of its
 * top-level types, the judge's first. `start` is where the imports end. Comments are where Korean is, which a
 * compiler on Windows may read in another encoding.
 * @param {string} program A text that `tidy` has been through.
 */
export function fitJava(program) {
  const source = withClass(program);
  const tree = syntaxTree("java", source);
  const tops = topTypes(tree);
  // A type's name becomes a file's, which some systems allow only in ASCII.
  const awkward = nodesNamed(tree, ...TYPES)
    .map((type) => declaredName(source, type))
    .filter((name) => name === "Main" || /\P{ASCII}/u.test(name));
  /** @param {string} name */
  const renamed = (name) => {
    const at = awkward.indexOf(name);
    return at < 0 ? name : `${name === "Main" ? name : "Type"}_${at}`;
  };

  const dropped = [
    ...nodesNamed(tree, "LineComment", "BlockComment", "PackageDeclaration"),
    ...tops.flatMap((type) => type.getChild("Modifiers")?.getChildren("public") ?? []),
    ...foreignParts(source, tree),
  ];
  /** @type {Replacement[]} */
  const renamings = nodesNamed(tree, ...NAMES)
    .filter((name) => awkward.includes(textOf(source, name)))
    .map(({ from, to }) => ({ from, to, text: renamed(source.slice(from, to)) }));
  const changes = [...dropped.map((node) => blank(source, node)), ...renamings];
  const end = headerEnd(tree);
  const header = replaced(
    source.slice(0, end),
    changes.filter(({ to }) => to <= end),
  );

  const types = tops.map((type) => renamed(declaredName(source, type))).filter(Boolean);
  // People keep earlier attempts beside the class that the judge calls.
  types.sort((a, b) => Number(b === "Solution") - Number(a === "Solution"));
  return { text: replaced(source, changes), types, start: header.length };
}
