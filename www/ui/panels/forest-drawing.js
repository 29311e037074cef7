// Trees side by side, each root at the top.

import { hierarchy, tree } from "d3-hierarchy";
import { html, svg } from "lit-html";

/**
 * `above` is the id of the node's parent, or null for a root. `written` says that the step has just set that link.
 * @typedef {{ id: number, above: number | null, name: string, colour?: number, ringed?: boolean, written?: boolean }} DrawnNode
 */

const RADIUS = 13;
const LEVEL = 38;
const MARGIN = 4;

/**
 * Lays the trees out as children of one unseen node.
 * @param {DrawnNode[]} nodes
 * @param {number} spacing
 */
function layOut(nodes, spacing) {
  const childrenOf = (/** @type {DrawnNode | null} */ parent) =>
    nodes.filter(({ above }) => above === (parent?.id ?? null));
  const layout = tree()
    .nodeSize([spacing, LEVEL])
    .separation((a, b) => (a.parent === b.parent && a.depth > 1 ? 1 : 1.15));
  const placed = layout(/** @type {any} */ (hierarchy(null, childrenOf))).descendants();
  return /** @type {import("d3-hierarchy").HierarchyPointNode<DrawnNode>[]} */ (placed.slice(1));
}

/** @param {DrawnNode[]} nodes At least one. */
export function forestDrawing(nodes) {
  const halfWidth = Math.max(RADIUS, ...nodes.map(({ name }) => 5 + 3.8 * name.length));
  const placed = layOut(nodes, 2 * halfWidth + 4);
  const left = Math.min(...placed.map(({ x }) => x)) - halfWidth - MARGIN;
  const width = Math.max(...placed.map(({ x }) => x)) + halfWidth + MARGIN - left;
  const height = Math.max(...placed.map(({ y }) => y)) - LEVEL + 2 * (RADIUS + MARGIN);
  const links = placed.map(
    ({ x, y, parent, data }) =>
      parent?.data && svg`<line x1=${x} y1=${y} x2=${parent.x} y2=${parent.y} ?data-written=${data.written} />`,
  );
  const shapes = placed.map(
    ({ x, y, data: { id, name, colour, ringed } }) =>
      svg`<g transform="translate(${x} ${y})" data-node=${id} ?data-ringed=${ringed}>
        <rect x=${-halfWidth} y=${-RADIUS} width=${2 * halfWidth} height=${2 * RADIUS} rx=${RADIUS} style="fill:var(${colour === undefined ? "--well" : `--ground-${colour}`})" />
        <text>${name}</text>
      </g>`,
  );
  return html`<svg class="forest" aria-hidden="true" viewBox="${left} ${LEVEL - RADIUS - MARGIN} ${width} ${height}" width=${width} height=${height}>${links}${shapes}</svg>`;
}
