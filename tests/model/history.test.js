import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "#core";
import { EXAMPLES } from "../../www/model/examples.js";
import { GridHistory } from "../../www/model/history.js";
import { FIRST_RECIPE } from "../../www/model/settings.js";
import { canTravel, changeGrid, pageGrid, setHeight, showRun, travel } from "../../www/model/workspace.js";
import "./support.js";

test("each change is one undo, and takes its recipe with it", () => {
  showRun(EXAMPLES.teaching);
  const seen = [pageGrid()];
  for (const change of [
    () => changeGrid(generate(FIRST_RECIPE), { recipe: FIRST_RECIPE }),
    () => setHeight(40),
    () => changeGrid(EXAMPLES.ties),
  ]) {
    change();
    seen.push(pageGrid());
  }
  assert.deepEqual(
    seen.map(({ recipe }) => recipe),
    [null, FIRST_RECIPE, FIRST_RECIPE, null],
  );
  assert.throws(() => changeGrid({ ...EXAMPLES.ties, height: -1 }));
  for (const [way, expected] of [
    ["undo", seen.toReversed()],
    ["redo", seen],
  ]) {
    const visited = [pageGrid()];
    for (; canTravel(way); visited.push(pageGrid())) travel(way);
    assert.deepEqual(visited, expected);
  }
  travel("undo");
  changeGrid(EXAMPLES.detour);
  assert.equal(canTravel("redo"), false);
});

test("it keeps a hundred grids, or fewer large ones", () => {
  for (const [length, kept] of [
    [4, 100],
    [1024 * 1024, 15],
  ]) {
    const [history, entry] = [new GridHistory(), { problem: { cells: { length } } }];
    for (let i = 0; i < 120; i++) history.add(entry);
    let undone = 0;
    while (history.travel("undo", entry)) undone++;
    assert.equal(undone, kept);
  }
});
