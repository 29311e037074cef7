/** A template as the text of its HTML. */
export function markup(part) {
  if (Array.isArray(part)) return part.map(markup).join("");
  if (part?.strings) return String.raw({ raw: part.strings }, ...part.values.map(markup));
  return ["object", "function", "undefined"].includes(typeof part) ? "" : String(part);
}
