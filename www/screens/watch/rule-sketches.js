// Each rule as two blocks seen from the side, with the heights of a real move if the grid has one.

import { html, svg } from "lit-html";

/** @import { Crossing } from "#core" */

const BLOCK_WIDTH = 48;
const GROUND = 64;
/** A longer height would not fit its block. */
const MOST_DIGITS = 5;

/** @param {Crossing | null} move @param {number[]} tops Of the lower and the higher block. */
function blocks(move, tops) {
  const heights = move ? [move.from.height, move.to.height].sort((a, b) => a - b).map(String) : [];
  const readable = heights.every(({ length }) => length <= MOST_DIGITS);
  return tops.map(
    (top, i) => svg`<rect x=${i * BLOCK_WIDTH} y=${top} width=${BLOCK_WIDTH} height=${GROUND - top} />
      <text x=${(i + 0.5) * BLOCK_WIDTH} y=${top + 16}>${readable ? heights[i] : null}</text>`,
  );
}

/** @param {Crossing | null} move */
export const freeMoveSketch = (move) =>
  html`<svg class="sketch" viewBox="0 10 96 54" aria-hidden="true">
    ${blocks(move, [40, move?.cost === 0 ? 40 : 35])}<path d="M22 32Q44 8 72 27m-2.5-9 2.5 9-9.5-.5" />
  </svg>`;

/** @param {Crossing | null} move */
export const ladderSketch = (move) =>
  html`<svg class="sketch" viewBox="0 0 96 64" aria-hidden="true">
    ${blocks(move, [42, 8])}<path d="M24 41 39 2M33 41 48 2M27 34h9M30 26h9M33 18h9M36 10h9" />
  </svg>`;
