import "./support.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { generate } from "#core";
import { prepare } from "../../www/features/input/prepare.js";
import { TERRAINS } from "../../www/i18n/terrains.js";

test("every terrain but Flat gets several regions and a height of at least 1, from a recipe that makes the same grid", () => {
  for (const terrain of TERRAINS.filter((name) => name !== "flat")) {
    for (const [seed, side] of [4, 8, 20, 150, 300].entries()) {
      const asked = { terrain, rows: side, cols: side, low: 1, high: 99, seed };
      const { problem, solved, recipe } = prepare({ recipe: asked, mayWidenRange: true });
      assert.ok(problem.height >= 1 && solved.regions >= 2, `${terrain} ${side}: ${problem.height}, ${solved.regions}`);
      assert.deepEqual(problem.cells, generate(recipe).cells);
      if (side <= 20) assert.deepEqual(recipe, asked);
    }
  }
});

test("a seed or a range that was typed gives exactly its grid", () => {
  const asked = { terrain: "hills", rows: 300, cols: 300, low: 1, high: 99, seed: 5 };
  const { problem, recipe } = prepare({ recipe: asked });
  assert.deepEqual([recipe, problem.cells], [asked, generate(asked).cells]);
  assert.equal(prepare({ recipe: asked, mayWidenRange: true }).recipe.high, 999);
});
