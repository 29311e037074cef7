// Just enough reading of Java and C++ to wrap a program. Every change keeps each line's number.

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|\bR"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|\b\d[\w']*|'(?:\\.|[^'\\\n])*'/g;

/** @param {string} text */
export const spaces = (text) => text.replace(/[^\n]/g, " ");

/** Comments are where Korean is, which a compiler on Windows may read in another encoding. @param {string} source */
export const withoutComments = (source) =>
  source.replace(COMMENT_OR_LITERAL, (text) => (text[0] === "/" ? spaces(text) : text));

/** The source with only its code, in the same places. @param {string} source */
export const bareCode = (source) => source.replace(COMMENT_OR_LITERAL, spaces);

/**
 * Replaces the matches that are code, and not in a comment or a literal.
 * @param {string} source @param {RegExp} pattern A global one. @param {(text: string, depth: number) => string} change
 */
export function replaceCode(source, pattern, change) {
  const code = bareCode(source);
  return [...code.matchAll(pattern)].reduceRight((text, { 0: match, index }) => {
    const end = index + match.length;
    return text.slice(0, index) + change(text.slice(index, end), depthAt(code, index)) + text.slice(end);
  }, source);
}

/** How many braces are open at a place. @param {string} code From `bareCode`. @param {number} index */
export function depthAt(code, index) {
  const before = code.slice(0, index);
  return before.split("{").length - before.split("}").length;
}

/** @param {number} code @param {number} digits */
const hex = (code, digits) => code.toString(16).padStart(digits, "0");

/** Java escapes each UTF-16 unit, and C++ each character. @param {string} source @param {"java" | "cpp"} language */
export const asAscii = (source, language) =>
  language === "java"
    ? source.replace(/[\x80-\uffff]/g, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`)
    : source.replace(/\P{ASCII}/gu, (character) => `\\U${hex(character.codePointAt(0) ?? 0, 8)}`);
