// Small values that outlive the page. Where the browser refuses storage, nothing is kept and nothing fails.

import { isEmbedded } from "./navigation.js";

const PREFIX = "terrain-ladders:";

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** It may come from another release, so the caller validates it. @param {string} key @param {StorageArea} [area] @returns {any} */
export function recall(key, area = "localStorage") {
  try {
    return JSON.parse(globalThis[area].getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether the value was stored. An embed leaves no trace.
 * @param {string} key
 * @param {unknown} value
 * @param {StorageArea} [area]
 */
export function remember(key, value, area = "localStorage") {
  if (isEmbedded()) return false;
  try {
    globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
