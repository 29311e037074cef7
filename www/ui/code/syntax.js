// A listing in syntax colours. Each is tokenised once, so a frame only has to pick a line.

/** @import { TokenStream } from "prismjs" */
/** @import { Locale } from "../listings/index.js" */
import { html } from "lit-html";
import "prismjs/components/prism-core.js";
import { taggedLines } from "../listings/index.js";

// Prism's core is a script that sets this global.
const { Prism } = globalThis;
Prism.manual = true;

const SHARED = "if else for while return continue break class true false";

/** Only the words that the listings use: Prism's full grammars would add 5 KB. @type {Record<string, string>} */
const KEYWORDS = {
  pseudocode: "each until repeat",
  python: "def elif in not and yield lambda import from True False",
  java: "import private public static final new this void int long boolean",
  cpp: "include using namespace template struct explicit operator const auto void int long bool",
  javascript: "function const let of new this yield",
};

/** @param {string} language */
const grammar = (language) => ({
  comment: /(?:\/\/|#) .*/,
  keyword: [
    new RegExp(`\\b(?:${`${SHARED} ${KEYWORDS[language]}`.replaceAll(" ", "|")})\\b`),
    /반복|반환한다|마다(?=:)/,
  ],
  name: /\w+(?=\()|\b[A-Z][a-z]\w*/,
  number: /\b\d+\b/,
});

/** @param {TokenStream} stream @returns {unknown} */
function paint(stream) {
  if (typeof stream === "string") return stream;
  if (Array.isArray(stream)) return stream.map(paint);
  return html`<span class="token-${stream.type}">${paint(stream.content)}</span>`;
}

/** @typedef {{ number: number, tags: string[], indent: number, content: unknown }} ColouredLine */

/** No token of a listing spans two lines. @param {string} method @param {string} language @param {Locale} locale @returns {ColouredLine[]} */
function colouredLines(method, language, locale) {
  return taggedLines(method, language, locale).map(({ text, tags }, i) => {
    const indent = Math.max(0, text.search(/\S/));
    const tokens = Prism.tokenize(text.slice(indent), grammar(language));
    const content = html`<code><span class="indent">${text.slice(0, indent)}</span>${paint(tokens)}</code>`;
    return { number: i + 1, tags, indent, content };
  });
}

const BLOCK_LINES = 10;

/** @type {Map<string, ColouredLine[][]>} */
const cache = new Map();

/**
 * In blocks, so that a step lays out and paints only the one that it leaves and the one that it enters.
 * @param {string} method @param {string} language @param {Locale} locale
 */
export function colouredBlocks(method, language, locale) {
  const key = `${method} ${language} ${locale}`;
  const blocks = cache.get(key) ?? [];
  if (blocks.length === 0) {
    const lines = colouredLines(method, language, locale);
    while (lines.length > 0) blocks.push(lines.splice(0, BLOCK_LINES));
    cache.set(key, blocks);
  }
  return blocks;
}
