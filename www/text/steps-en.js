// One English sentence for each kind of step.

/** @import { Phase } from "#core" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { chip } from "../views/chip.js";
import { counted, number } from "./language.js";
import { at, both, climb, difference, figure, PROBLEM_URL, sides } from "./phrases.js";

/** @type {Record<Phase, (frame: Frame) => unknown>} */
const phases = {
  label: () =>
    html`First, find the <b>regions</b>: the sets of cells that free moves join. A breadth-first search floods them one by one.`,
  borders: ({ status }) =>
    html`The flood found <b>${counted(status.regions, "region")}</b>. Now look right and down from every cell, and keep the <b>cheapest border</b> between each pair of regions.`,
  sort: ({ status }) =>
    html`The scan kept <b>${counted(status.borders, "border")}</b>. Now sort the list, cheapest first.`,
  join: ({ status }) =>
    html`Each region starts as a group of its own. Take the borders cheapest first, and pay only for those that <b>join two groups</b>: that takes ${counted(status.regions - 1, "ladder")}.`,
};

/** @type {import("./phrases.js").Sentences} */
export const sentences = {
  intro: (_, { problem }) =>
    html`A move to a neighbouring cell is free if the heights differ by at most ${figure(problem.height)}. Any other move needs a ladder, which costs the difference. <b>What is the least you can pay to reach every cell?</b> <a href=${PROBLEM_URL} target="_blank" rel="noreferrer">Original problem</a>`,
  phase: ({ phase }, frame) => phases[phase](frame),
  seed: ({ cell }) =>
    html`${at(cell)} has no region yet, so it <b>starts region</b> ${chip(cell.region)} and enters the queue.`,
  visit: ({ cell }) =>
    html`Take ${at(cell)}, of height ${figure(cell.height)}, from the front of the queue and look at its neighbours.`,
  spread: ({ crossing }, { problem }) =>
    html`${difference(crossing)} is at most ${number(problem.height)}, so the move is <b>free</b>: ${at(crossing.to)} joins ${chip(crossing.to.region)} and enters the queue.`,
  blocked: ({ crossing }, { problem }) =>
    html`${difference(crossing)} is more than ${number(problem.height)}, so the move from ${at(crossing.from)} to ${at(crossing.to)} is <b>not free</b>.`,
  seen: ({ crossing }) =>
    html`${at(crossing.to)} is already in ${chip(crossing.to.region)}, so there is nothing to do.`,
  "region-done": ({ region, size }) =>
    html`The queue is empty, so region ${chip(region)} is <b>complete</b>, with ${counted(size, "cell")}.`,
  inside: ({ crossing }) =>
    html`${at(crossing.from)} and ${at(crossing.to)} are both in ${chip(crossing.from.region)}, so this is no border.`,
  border: ({ crossing }) =>
    html`This is the first border between ${both(sides(crossing))}: <b>keep it</b>, at a cost of ${difference(crossing)}.`,
  cheaper: ({ crossing, rival }) =>
    html`${difference(crossing)} is less than the ${number(rival)} kept for ${both(sides(crossing))}, so this border <b>replaces it</b>.`,
  dearer: ({ crossing, rival }) =>
    html`${difference(crossing)} is no less than the ${number(rival)} kept for ${both(sides(crossing))}, so pass it by.`,
  ranked: ({ crossing, rank }) =>
    html`Place ${number(rank)} in the sorted list goes to the border between ${both(sides(crossing))}, which costs ${figure(crossing.cost)}.`,
  sorted: ({ comparisons }) =>
    html`The borders are now <b>in order of cost</b>, after ${counted(comparisons, "comparison")}.`,
  consider: ({ crossing }) =>
    html`The cheapest border left costs ${difference(crossing)} and lies between ${both(sides(crossing))}. Are they already in one group?`,
  find: (find) =>
    find.hops === 0
      ? html`${chip(find.region)} is its own parent, so it is the <b>root</b> of its group.`
      : html`Follow the parents, ${climb(find)}: the <b>root</b> of ${chip(find.region)} is ${chip(find.root)}.`,
  compress: ({ region, root, previous }) =>
    html`<b>Path compression:</b> the parent of ${chip(region)} changes from ${chip(previous)} to the root ${chip(root)}, so the next search is shorter.`,
  ladder: ({ crossing, roots }) =>
    html`${both(sides(crossing))} have different roots, ${both(roots)}, so no route joins them yet: <b>a ladder goes here</b>, for ${difference(crossing)}.`,
  union: ({ region, root, moved }) =>
    html`To remember the ladder, hang the tree of ${chip(region)} (${counted(moved, "region")}) under ${chip(root)}: they now <b>share one root</b>.`,
  skip: ({ crossing, root }) =>
    html`${both(sides(crossing))} have the same root, ${chip(root)}, so a route already joins them. A ladder for ${number(crossing.cost)} would only close a cycle: <b>skip it</b>.`,
  done: (_, { status }) =>
    status.ladders === 0
      ? html`Free moves already reach every cell, so no ladder is needed. <b>The answer is 0.</b>`
      : html`With ${counted(status.ladders, "ladder")}, all ${number(status.regions)} regions are joined: a minimum spanning tree. <b>The answer is ${number(status.spent)}.</b>`,
};
