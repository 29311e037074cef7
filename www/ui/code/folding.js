// Which lines of a listing are shown: the function that is running, and the first line of each of the others.

/** @typedef {{ indent: number, text: string }} Foldable */

/** @param {Foldable} line */
const isBlank = ({ text }) => text.trim() === "";

/** Splits lines into blocks: a line with the comments above it, and all that is indented below it. @template {Foldable} L @param {L[]} lines */
function blocksOf(lines) {
  const level = Math.min(...lines.filter((line) => !isBlank(line)).map(({ indent }) => indent));
  /** @type {{ above: L[], head: L, body: L[] }[]} */
  const blocks = [];
  /** @type {L[]} */
  let above = [];
  for (const line of lines) {
    const text = line.text.trim();
    if (!isBlank(line) && (line.indent > level || /^[})\]]/.test(text)))
      blocks.at(-1)?.body.push(...above.splice(0), line);
    else if (isBlank(line) || /^(\/\/|# )/.test(text)) above.push(line);
    else [above] = [[], blocks.push({ above, head: line, body: [] })];
  }
  return blocks;
}

/**
 * A class that holds the running line has its other members folded in turn.
 * @template {Foldable} L
 * @param {L[]} lines @param {(line: L) => boolean} isRunning
 * @returns {{ line: L, folded?: boolean }[]}
 */
export function foldLines(lines, isRunning) {
  return blocksOf(lines).flatMap(({ above, head, body }) => {
    if (![...above, head, ...body].some(isRunning)) return body.length > 0 ? [{ line: head, folded: true }] : [];
    const isClass = /\b(class|struct)\b/.test(head.text);
    const opening = [...above.filter((line, i) => !(isBlank(line) && isBlank(above[i + 1] ?? head))), head].map(
      (line) => ({ line }),
    );
    if (!isClass) return [...opening, ...body.map((line) => ({ line }))];
    return [
      ...opening,
      ...foldLines(
        body.filter((line) => isBlank(line) || line.indent > head.indent),
        isRunning,
      ),
    ];
  });
}
