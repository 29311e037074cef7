// A listing in syntax colours. Each is tokenised once, so a frame only has to pick a line.

/** @import { TokenStream } from "prismjs" */
/** @import { Locale } from "../listings/index.js" */
import { html } from "lit-html";
import "prismjs/components/prism-core.js";
import "prismjs/components/prism-clike.js";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-cpp.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-javascript.js";
import "prismjs/components/prism-python.js";
import { taggedLines } from "../listings/index.js";

// Prism's components find one another through this global.
const { Prism } = globalThis;
Prism.manual = true;
Prism.languages.pseudocode = {
  comment: /#.*/,
  keyword: /\b(?:for each|while|until|repeat|if|else|return)\b|반복|반환한다|마다(?=:)/,
  function: /\w+(?=\()/,
  number: /\b\d+\b/,
};

/** @param {TokenStream} stream @returns {unknown} */
function paint(stream) {
  if (typeof stream === "string") return stream;
  if (Array.isArray(stream)) return stream.map(paint);
  return html`<span class="token-${stream.type}">${paint(stream.content)}</span>`;
}

/** @typedef {{ tags: string[], indent: number, content: unknown }} ColouredLine */

/** @type {Map<string, ColouredLine[]>} */
const cache = new Map();

/** @param {string} method @param {string} language @param {Locale} locale */
export function colouredLines(method, language, locale) {
  const key = `${method} ${language} ${locale}`;
  // No token of a listing spans two lines.
  const lines =
    cache.get(key) ??
    taggedLines(method, language, locale).map(({ text, tags }) => {
      const indent = Math.max(0, text.search(/\S/));
      const tokens = Prism.tokenize(text.slice(indent), Prism.languages[language]);
      return {
        tags,
        indent,
        content: html`<code><span class="indent">${text.slice(0, indent)}</span>${paint(tokens)}</code>`,
      };
    });
  cache.set(key, lines);
  return lines;
}
