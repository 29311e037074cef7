// One file that holds the page and opens on the current grid and step.

import { Link } from "../link/open.js";
import { fragment, gridParts, otherParts } from "../link/write.js";
import { state } from "../state.js";
import { download } from "./download.js";

const META = "terrain-ladders-link";

/** The page before anything is rendered. Its script is unchanged, so the hash in its policy still holds. */
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
const carrier =
  /** @type {HTMLMetaElement | null} */ (pristine.querySelector(`meta[name=${META}]`)) ??
  Object.assign(document.createElement("meta"), { name: META });
const carried = carrier.content;

/** What this page opens on, if it is such a file. */
export const savedLink = () => (carried ? new Link(carried) : null);

export async function saveForOffline() {
  const { rows, cols } = state.loaded.problem;
  const [others, name] = [otherParts(), `terrain-ladders-${rows}x${cols}-step-${state.t}.html`];
  carrier.content = fragment(String(await gridParts(Infinity)), others);
  pristine.querySelector("head")?.append(carrier);
  download(new Blob(["<!doctype html>\n", pristine.outerHTML], { type: "text/html" }), name);
}
