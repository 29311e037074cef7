// The page's state as the part of a link after "#". It never calls the core, so it works after the core has failed.

/** @import { Grid } from "./packing.js" */
import { state, update } from "../state.js";
import { currentTab } from "../tabs.js";
import { pack } from "./packing.js";

export const LINK_VERSION = 1;
const MOST_READABLE_CHARACTERS = 1000;
const MOST_PACKED_CHARACTERS = 32_000;

/** @param {Grid} grid */
export const landText = ({ rows, cols, cells }) =>
  JSON.stringify(Array.from({ length: rows }, (_, row) => [...cells.slice(row * cols, (row + 1) * cols)]));

/** The parts that name the page's grid, or null if it is too long for a link. */
export async function gridParts(mostCharacters = MOST_PACKED_CHARACTERS) {
  if (state.recipe) {
    const { terrain, rows, cols, low, high, seed } = state.recipe;
    return `seed=${seed}&terrain=${terrain}&rows=${rows}&cols=${cols}&low=${low}&high=${high}`;
  }
  const { problem } = state.loaded;
  const land = problem.cells.length < MOST_READABLE_CHARACTERS && landText(problem);
  if (land && land.length <= MOST_READABLE_CHARACTERS) return `land=${land}`;
  const packed = await pack(problem, mostCharacters);
  return packed && `packed=${packed}`;
}

/** @typedef {Record<string, string | number | false>} Parts What is false is left out. */

/** Everything but the grid. @param {Parts} [changes] */
export function otherParts(changes) {
  const parts = {
    height: state.loaded.problem.height,
    method: state.method,
    compression: !state.options.pathCompression && 0,
    bysize: !state.options.unionBySize && 0,
    step: Number.isSafeInteger(state.target) ? state.target : "end",
    view: state.view,
    tab: state.tab !== "watch" && !currentTab().unlisted && state.tab,
    lang: state.language,
    ...changes,
  };
  return Object.entries(parts)
    .flatMap(([name, value]) => (value === false ? [] : `${name}=${value}`))
    .join("&");
}

/** @param {string} grid @param {string} [others] */
export const fragment = (grid, others = otherParts()) => `v=${LINK_VERSION}&${grid}&${others}`;

/** @type {{ of?: unknown, parts?: string | null }} */
let latest = {};

/** `gridParts` for a render: undefined until they are ready, and then it renders again. */
export function readyGridParts() {
  const of = state.recipe ?? state.loaded.problem.cells;
  if (latest.of !== of) {
    latest = { of };
    const asked = latest;
    gridParts().then((parts) => {
      asked.parts = parts;
      update();
    });
  }
  return latest.parts;
}

/** @param {string} parts */
export const linkTo = (parts) => `${location.href.split("#")[0]}#${parts}`;
