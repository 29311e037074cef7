// The known causes of a time-out that a profile bears out. Each needs both a measurement and the code that explains it.

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Profile, ProgramLanguage, Sample } from "#core" */
import { lineAt, nodesNamed, syntaxTree, textOf } from "./syntax.js";

/** @typedef {{ profile: Profile, samples: Sample[], regions: number | null, source: string, language: ProgramLanguage }} Measured */
/** `code` is the text of the profile's line. @typedef {Measured & { code: string, root: SyntaxNode }} Evidence */

const FUNCTIONS = [
  "FunctionDefinition",
  "FunctionDeclaration",
  "MethodDeclaration",
  "ArrowFunction",
  "LambdaExpression",
];
const TAKES_FIRST = /\.(?:popleft|shift|poll|front|get)\(\s*\)|\.pop\(0\)/;
/** As in `x = parent[x]` and `return find(parent[x])`. */
const CLIMBS = /\b(\w+)\s*=\s*[\w.]+\[\1\]|\b(\w+)\((?:[^()]*,\s*)?(?:[\w.]+\[\w+\])[^()]*\)/;
const WRITES_ENTRY = /\]\s*=(?!=)/;
const WHOLE_LIST_CALL =
  /\b(?:sort|sorted|index|indexOf|includes|contains|remove|erase|splice|shift|unshift|find|count)\s*\(|\.pop\(0\)|\bif\b.*\sin\s/;

/**
 * The nodes of these kinds that hold the profile's line, the innermost last.
 * @param {Evidence} evidence
 * @param {...string} names
 */
const around = ({ root, source, profile: { line } }, ...names) =>
  nodesNamed(root, ...names).filter(({ from, to }) => lineAt(source, from) <= line && line <= lineAt(source, to - 1));

/** @param {Evidence} evidence */
const isSteepInCall = ({ profile }) => profile.measure === "time" && profile.growth?.steep === true;

/** @type {Record<string, (evidence: Evidence) => boolean>} */
const CAUSES = {
  /** One flood of one region ends on a small grid, and on a larger takes each cell from its queue many times. */
  "mark-on-pop"(evidence) {
    const { samples, regions, source } = evidence;
    const loop = around(evidence, "WhileStatement").at(-1);
    if (regions !== 1 || samples.length < 2 || !loop?.prevSibling || !TAKES_FIRST.test(textOf(source, loop)))
      return false;
    const { side, lines } = samples[samples.length - 1];
    const [floods, turns] = [loop.prevSibling, loop].map(
      ({ from }) => lines.find(({ line }) => line === lineAt(source, from))?.runs ?? Number.NaN,
    );
    return turns / floods > 8 * side * side;
  },

  /** The steep line is in a function that only climbs from entry to entry. */
  "no-compression"(evidence) {
    const { profile, source } = evidence;
    const routine = textOf(source, around(evidence, ...FUNCTIONS).at(-1));
    const isShort = routine.trim().split("\n").length <= 10;
    const isSteep = profile.measure === "steps" && profile.growth?.steep === true;
    return isSteep && isShort && CLIMBS.test(routine) && !WRITES_ENTRY.test(routine);
  },

  /** The time goes between a line and the start of a function that it calls, which takes a table by value. */
  "by-value"(evidence) {
    const { root, source, code, language } = evidence;
    if (language !== "cpp" || !isSteepInCall(evidence)) return false;
    return nodesNamed(root, "FunctionDeclarator").some((declarator) => {
      const isCalled = code.split(/\W+/).includes(textOf(source, declarator.firstChild));
      const parameters = nodesNamed(declarator, "ParameterDeclaration").map((each) => textOf(source, each));
      return isCalled && parameters.some((parameter) => /^[^&*]*vector\s*<\s*(?:std::)?vector[^&*]*$/.test(parameter));
    });
  },

  "list-search": (evidence) => isSteepInCall(evidence) && WHOLE_LIST_CALL.test(evidence.code),
};

/**
 * At most one.
 * @param {Measured} measured
 */
export function provenCauses(measured) {
  const { source, language, profile } = measured;
  const code = source.split("\n")[profile.line - 1] ?? "";
  const evidence = { ...measured, code, root: syntaxTree(language, source).topNode };
  return Object.keys(CAUSES)
    .filter((id) => CAUSES[id](evidence))
    .slice(0, 1);
}
