// The schedule that Play follows, for every method on seeded grids of every terrain.

import "./support.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "es-toolkit";
import { generate, methods, Recording } from "#core";
import { TERRAINS } from "../../www/i18n/terrains.js";
import { EXAMPLES } from "../../www/model/examples.js";
import { Replay } from "../../www/model/replay.js";

const SIZES = [
  [1, 1],
  [2, 3],
  [8, 8],
  [12, 12],
  [40, 25],
];
const GRIDS = [
  ...Object.values(EXAMPLES),
  ...TERRAINS.flatMap((terrain) =>
    SIZES.map(([rows, cols], seed) => generate({ terrain, rows, cols, low: 1, high: 999, seed })),
  ),
];

function stopsOf(recording) {
  const stops = [0];
  while (stops.at(-1) < recording.steps) stops.push(recording.advanceIdeas(stops.at(-1), 1));
  return stops;
}

const secondsShown = (recording, t) => recording.secondsAt(t + 1) - recording.secondsAt(t);

function firstDecisions(recording) {
  const decisions = [];
  for (let t = 1; t <= recording.steps && decisions.length < 5; t++) {
    const { kind, crossing } = recording.event(t);
    if (["ladder", "skip", "stale"].includes(kind) && crossing.price > 0) decisions.push(t);
  }
  return decisions;
}

for (const method of methods()) {
  test(`${method} gives its time to the decisions, and ends within a minute`, () => {
    for (const [i, problem] of GRIDS.entries()) {
      const replay = new Replay(problem, method).finish();
      const { recording, overview } = replay;
      const ladders = overview.regions - 1;
      const secondsToLadder = (number) => recording.secondsAt(recording.timeOfLadder(number));
      assert.ok(recording.secondsAt(recording.steps) <= 60, `grid ${i} is too long`);
      if (ladders > 0 && replay.method.stages[0].phase === "label") assert.ok(secondsToLadder(1) <= 20, `grid ${i}`);
      if (ladders >= 5) assert.ok(secondsToLadder(ladders) - secondsToLadder(1) >= 8, `grid ${i}`);
      for (const t of firstDecisions(recording)) assert.ok(secondsShown(recording, t) >= 3, `grid ${i}, step ${t}`);

      const stops = stopsOf(recording);
      const backwards = stops.slice(1).map((t) => recording.advanceIdeas(t, -1));
      assert.deepEqual(backwards, stops.slice(0, -1), `grid ${i}`);
      for (const t of stops.filter((stop) => recording.staysAt(stop)))
        assert.equal(recording.stepAt(recording.secondsAt(t) + secondsShown(recording, t) / 2), t, `grid ${i}`);
      replay.free();
    }
  });

  test(`${method} shows the opening example in at most 45 presses, with each ladder and each kind of move`, () => {
    const { recording } = new Replay(EXAMPLES.teaching, method).finish();
    const kinds = stopsOf(recording).map((t) => recording.event(t).kind);
    assert.ok(kinds.length - 1 <= 45, `${kinds.length - 1} presses`);
    assert.equal(kinds.filter((kind) => kind === "ladder").length, 5);
    for (const move of range(1, recording.stops("move"))) {
      const { kind } = recording.event(recording.advance(0, "move", move));
      assert.ok(kinds.includes(kind), `no stop shows ${kind}`);
    }
  });
}

test("a run that is recorded bit by bit has the schedule of one that is recorded at once", () => {
  const noise = generate({ terrain: "noise", rows: 30, cols: 30, low: 1, high: 999, seed: 1 });
  const [slowly, atOnce] = [50, 1e9].map((budget) => {
    const recording = new Recording(noise, "kruskal", {});
    while (!recording.complete) {
      recording.record(budget);
      assert.equal(recording.stepAt(1000), recording.steps);
    }
    return stopsOf(recording).map((t) => [t, recording.secondsAt(t)]);
  });
  assert.ok(slowly.length > 30);
  assert.deepEqual(slowly, atOnce);
});
