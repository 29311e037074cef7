import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { EXAMPLES } from "../../www/model/examples.js";
import { Link } from "../../www/model/link/link.js";
import { readRun, runParts } from "../../www/model/link/run.js";
import { currentNotice } from "../../www/model/notice.js";
import { clearStops, linkHidesOwnStops, markedStops, toggleStop } from "../../www/model/stops.js";
import { setHeight, setMethod, setOptions, showRun, workspace } from "../../www/model/workspace.js";
import { stored, storeOnly } from "./support.js";

const open = async (link) => (await readRun(new Link(link)))();

function mark(...steps) {
  for (const t of steps) {
    workspace.replay.moveTo(t);
    toggleStop();
  }
}

beforeEach(() => {
  storeOnly({});
  return open("step=0");
});

test("marks come back with their method, height, speed-ups and grid", () => {
  mark(262, 40);
  for (const [change, changeBack] of [
    [() => setMethod("prim"), () => setMethod("kruskal")],
    [() => setHeight(5), () => setHeight(3)],
    [() => setOptions({ pathCompression: false }), () => setOptions({ pathCompression: true })],
    [() => showRun(EXAMPLES.official1), () => showRun(structuredClone(EXAMPLES.teaching))],
  ]) {
    change();
    assert.deepEqual(markedStops(), []);
    mark(7);
    changeBack();
    assert.deepEqual(markedStops(), [40, 262]);
  }
  setMethod("prim");
  assert.equal(runParts().stops, "7");
  assert.equal([...stored.keys()].filter((key) => key.includes(":stops:")).length, 5);
});

test("a link shows exactly its own stops, and the teacher's outlast it", async () => {
  mark(10);
  await open("step=1&stops=262,40,40");
  setMethod("prim");
  setMethod("kruskal");
  assert.deepEqual([markedStops(), linkHidesOwnStops()], [[40, 262], true]);
  clearStops();
  await open("step=1");
  assert.deepEqual(markedStops(), [10]);
});

test("removing all stops can be undone", () => {
  mark(10, 20);
  clearStops();
  assert.deepEqual(markedStops(), []);
  currentNotice().action.run();
  assert.deepEqual(markedStops(), [10, 20]);
});
