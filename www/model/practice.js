// Which game the Practise tab shows.

/** @import { Grid } from "./cells.js" */
import { limits } from "#core";
import { store } from "./store.js";

/** @typedef {"kruskal" | "prim" | "build"} Game */

const [practice, setPractice] = store({ mode: /** @type {Game} */ ("kruskal") });

export { practice };

/** @param {Game} mode */
export const chooseGame = (mode) => setPractice({ mode });

/** @param {Grid} grid */
export const fitsPractice = ({ rows, cols }) => Math.max(rows, cols) <= limits().maxPracticeSide;
