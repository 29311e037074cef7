// Small values that outlive the page. Where the browser refuses storage, nothing is kept and nothing fails.

const PREFIX = "terrain-ladders:";

/** What was stored may come from another release, so the caller checks its shape. @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page works without.
  }
}
