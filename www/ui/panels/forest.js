// The union-find forest, and the `parent` array that stores it.

import { hierarchy, tree } from "d3-hierarchy";
import { uniq } from "es-toolkit";
import { html, svg } from "lit-html";
/** @import { ForestNode } from "#core" */
/** @import { Frame } from "../../model/replay.js" */
import { chipName, regionName } from "../../i18n/language.js";
import { panelText } from "../../i18n/panels.js";
import { panel, pointsAtRegion } from "./panel.js";

/** How many nodes fit side by side at a readable size, by the length of their names. */
const ROOM_BY_NAME = [0, 8, 7];
/** With longer names, only the two paths in play are shown, and each may be this long. */
const LONGEST_PATH = 5;
const RADIUS = 13;
const LEVEL = 38;
const MARGIN = 4;

/** The regions that the step is about, and the one whose parent it wrote. @param {Frame} frame */
function inPlay({ event, status }) {
  if (event.kind === "find") return { ringed: [...event.path, event.root] };
  if (event.kind === "union" || event.kind === "compress") {
    return { ringed: [event.region, event.root], written: event.region.id };
  }
  if (event.kind === "ladder" || event.kind === "walk") return { ringed: event.roots ?? [] };
  if (event.kind === "skip") return { ringed: [event.root] };
  return { ringed: [status.candidate?.from.region, status.candidate?.to.region] };
}

/** Lays the trees out side by side, as children of one unseen node. @param {ForestNode[]} nodes @param {number} spacing */
function layOut(nodes, spacing) {
  const childrenOf = (/** @type {ForestNode | null} */ parent) =>
    nodes.filter((node) => (node.above ?? null) === (parent?.region.id ?? null));
  const layout = tree()
    .nodeSize([spacing, LEVEL])
    .separation((a, b) => (a.parent === b.parent && a.depth > 1 ? 1 : 1.15));
  const placed = layout(/** @type {any} */ (hierarchy(null, childrenOf))).descendants();
  return /** @type {import("d3-hierarchy").HierarchyPointNode<ForestNode>[]} */ (placed.slice(1));
}

/** @param {Frame} frame @param {ForestNode[]} nodes */
function drawing(frame, nodes) {
  const { ringed, written } = inPlay(frame);
  const halfWidth = Math.max(RADIUS, ...nodes.map(({ region }) => 5 + 3.8 * chipName(region).length));
  const placed = layOut(nodes, 2 * halfWidth + (nodes.length > ROOM_BY_NAME[2] ? 0 : 6));
  const left = Math.min(...placed.map(({ x }) => x)) - halfWidth - MARGIN;
  const width = Math.max(...placed.map(({ x }) => x)) + halfWidth + MARGIN - left;
  const height = Math.max(...placed.map(({ y }) => y)) - LEVEL + 2 * (RADIUS + MARGIN);
  const links = placed.map(
    ({ x, y, parent, data }) =>
      parent?.data &&
      svg`<line x1=${x} y1=${y} x2=${parent.x} y2=${parent.y} ?data-written=${data.region.id === written} ?data-cut=${data.above !== data.parent.id} />`,
  );
  const shapes = placed.map(
    ({ x, y, data: { region } }) =>
      svg`<g transform="translate(${x} ${y})" data-region=${region.id} ?data-lit=${pointsAtRegion(frame, region.id)}
        ?data-ringed=${ringed.some((other) => other?.id === region.id)} @pointerover=${() => frame.replay.point({ region: region.id })}>
        <rect x=${-halfWidth} y=${-RADIUS} width=${2 * halfWidth} height=${2 * RADIUS} rx=${RADIUS} style="fill:var(--ground-${region.colour})" />
        <text>${chipName(region)}</text>
      </g>`,
  );
  return html`<svg class="forest" aria-hidden="true" viewBox="${left} ${LEVEL - RADIUS - MARGIN} ${width} ${height}" width=${width} height=${height}>${links}${shapes}</svg>`;
}

/** @param {Frame} frame @param {ForestNode} node @param {unknown} key */
function parentEntry(frame, { region: { id }, parent }, key) {
  return html`<div ?data-lit=${pointsAtRegion(frame, id)} aria-current=${id === inPlay(frame).written} @pointerover=${() => frame.replay.point({ region: id })}>
    <dt>${key}</dt><dd>${chipName(parent)}</dd>
  </div>`;
}

/** @param {Frame} frame @param {ForestNode[]} nodes */
const parentTable = (frame, nodes) =>
  html`<div class="parents"><code>parent</code><dl>${nodes.map((node) => parentEntry(frame, node, chipName(node.region)))}</dl></div>`;

/** Long names make no table, so the entries in play are a line each. @param {Frame} frame @param {ForestNode[]} nodes */
function parentLines(frame, nodes) {
  const { candidate } = frame.status;
  const ids = uniq([inPlay(frame).written, candidate?.from.region?.id, candidate?.to.region?.id]);
  const entries = ids.flatMap((id) => nodes.filter(({ region }) => region.id === id)).slice(0, 2);
  const line = (/** @type {ForestNode} */ node) => parentEntry(frame, node, `parent[${chipName(node.region)}] =`);
  return html`<div class="parents as-lines"><dl>${entries.map(line)}</dl></div>`;
}

/** @param {Frame} frame @param {unknown} [controls] */
export function forestPanel(frame, controls) {
  const text = panelText();
  const { recording, t, status } = frame;
  const room = recording.joinsCells ? undefined : ROOM_BY_NAME[regionName(status.regions - 1).length];
  const { nodes, total } = room ? recording.forest(t, room) : recording.forest(t, 2 * LONGEST_PATH, 2);
  return panel(
    frame,
    "forest",
    text.forest,
    html`${drawing(frame, nodes)} ${(room ? parentTable : parentLines)(frame, nodes)} ${controls}`,
    nodes.length < total && text.forestPart(nodes.length, total),
  );
}
