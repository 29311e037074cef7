import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import init, { diagnose, methods, parse, Run, solve } from "terrain-ladders";
import { EXAMPLES } from "../../www/model/examples.js";

assert.throws(() => methods(), { code: "not-ready" });
await init();

test("the examples have their known answers", () => {
  assert.deepEqual(solve(EXAMPLES.official1), { cost: 15, regions: 3 });
  assert.deepEqual(solve(EXAMPLES.official2), { cost: 18, regions: 3 });
  assert.deepEqual(solve(EXAMPLES.teaching), { cost: 55, regions: 6 });
  assert.deepEqual(solve(EXAMPLES.ties), { cost: 120, regions: 16 });
  assert.deepEqual(solve(EXAMPLES.detour), { cost: 0, regions: 1 });
});

test("totals beyond 32 bits are exact numbers", () => {
  const cells = Int32Array.of(1e9, -1e9, -1e9, 1e9);
  assert.deepEqual(solve({ rows: 2, cols: 2, cells, height: 1 }), { cost: 6e9, regions: 4 });
});

test("a run yields plain steps", () => {
  const move = { from: [0, 0], to: [0, 1], cost: 4 };
  assert.deepEqual(
    [...new Run({ rows: 1, cols: 2, cells: [1, 5], height: 3 }, "kruskal")],
    [
      { kind: "phase", phase: "label" },
      { kind: "seed", cell: [0, 0], region: 0 },
      { kind: "visit", cell: [0, 0] },
      { kind: "blocked", ...move },
      { kind: "region-done", region: 0, size: 1 },
      { kind: "seed", cell: [0, 1], region: 1 },
      { kind: "visit", cell: [0, 1] },
      { kind: "seen", from: [0, 1], to: [0, 0], cost: 4 },
      { kind: "region-done", region: 1, size: 1 },
      { kind: "phase", phase: "borders" },
      { kind: "border", ...move },
      { kind: "phase", phase: "sort" },
      { kind: "ranked", ...move },
      { kind: "sorted", comparisons: 0 },
      { kind: "phase", phase: "join" },
      { kind: "consider", ...move },
      { kind: "find", region: 0, hops: 0 },
      { kind: "find", region: 1, hops: 0 },
      { kind: "ladder", ...move },
      { kind: "union", region: 1, root: 0 },
      { kind: "done" },
    ],
  );
});

// Links name a step by its number, so adding, dropping or reordering steps would break stored links.
test("each method's steps keep their numbers", () => {
  const fingerprint = (method) => {
    const steps = ["teaching", "official1", "official2", "ties", "detour"]
      .map((name) => EXAMPLES[name])
      .flatMap((problem) => [...new Run(problem, method)]);
    const outline = steps.map(({ kind, cell, from, to }) => [kind, cell, from, to]);
    return createHash("sha256").update(JSON.stringify(outline)).digest("hex").slice(0, 12);
  };
  assert.deepEqual(Object.fromEntries(methods().map((method) => [method, fingerprint(method)])), {
    kruskal: "0ac5cf72a54a",
    "kruskal-all": "f5150f635f67",
    rescan: "ff213b344d5b",
    rewrite: "246aaa8f9f88",
    prim: "4aa457752c81",
    "flood-prim": "054cd86393de",
    "region-prim": "ffdc1cddcd4a",
    "cell-kruskal": "0367e732e8e5",
  });
});

test("a freed run is finished, and freeing twice is harmless", () => {
  const run = new Run(EXAMPLES.teaching);
  assert.equal(run.next().value.kind, "phase");
  run.free();
  run.free();
  assert.deepEqual([...run], []);
});

test("parse takes a string or bytes", () => {
  const found = { rows: 2, cols: 2, cells: [1, 4, 9, 2], height: 3, claimed: null };
  for (const input of ["[[1,4],[9,2]], 3", new TextEncoder().encode("1 4\n9 2\n3")]) {
    assert.deepEqual(
      parse(input).problems.map((problem) => ({ ...problem, cells: [...problem.cells] })),
      [found],
    );
  }
  assert.equal(parse("1 4\n9 2").problems[0].height, null);
});

test("a fault in a text is an Error with a code and a place", () => {
  assert.throws(() => parse("1 2\n3 x"), { name: "Error", code: "not-integer", line: 2, column: 3, message: /“x”/ });
  assert.throws(() => parse(7), { code: "bad-argument" });
});

test("a bad problem is refused, never rounded or wrapped", () => {
  const good = { rows: 1, cols: 2, cells: [1, 5], height: 3 };
  for (const [change, code] of [
    [{ cells: [1, 2.5] }, "not-integer"],
    [{ cells: [1, "2"] }, "not-integer"],
    [{ cells: [1, Number.NaN] }, "not-integer"],
    [{ cells: [1, 2 ** 32 + 1] }, "out-of-range"],
    [{ cells: Int32Array.of(1, 2 ** 31 - 1) }, "out-of-range"],
    [{ cells: [1] }, "ragged"],
    [{ cells: "15" }, "bad-argument"],
    [{ height: null }, "not-integer"],
    [{ height: -1 }, "out-of-range"],
    [{ rows: 0 }, "no-grid"],
    [{ rows: 1.5 }, "bad-argument"],
    [{ rows: 2 ** 32 + 1 }, "too-large"],
  ]) {
    assert.throws(() => solve({ ...good, ...change }), { code }, JSON.stringify(change));
    assert.throws(() => new Run({ ...good, ...change }), { code });
  }
  assert.throws(() => solve(null), { code: "bad-argument" });
  assert.throws(() => new Run(good, "dijkstra"), { code: "unknown-method" });
  assert.equal(solve(good).cost, 4);
});

test("a run that is left by `break` goes on from there", () => {
  const run = new Run(EXAMPLES.teaching);
  const steps = [];
  for (const step of run) {
    steps.push(step);
    if (step.kind === "ladder") break;
  }
  assert.deepEqual([...steps, ...run], [...new Run(EXAMPLES.teaching)]);
});

test("an option is true, false or left out", () => {
  const cells = Array.from({ length: 36 }, (_, i) => (i * i * 31) % 97);
  const stepsWith = (options) => [...new Run({ rows: 6, cols: 6, cells, height: 0 }, "kruskal", options)];
  assert.deepEqual(stepsWith({ pathCompression: undefined, unionBySize: undefined, other: 1 }), stepsWith({}));
  assert.deepEqual(stepsWith({ pathCompression: true, unionBySize: true }), stepsWith({}));
  assert.notDeepEqual(stepsWith({ pathCompression: false }), stepsWith({}));
  assert.notDeepEqual(stepsWith({ unionBySize: false }), stepsWith({}));
  for (const options of [null, 1, "fast", { pathCompression: null }, { unionBySize: 0 }]) {
    assert.throws(() => stepsWith(options), { code: "bad-argument" }, JSON.stringify(options));
  }
});

test("arrays and bytes from another realm are taken", () => {
  for (const source of ["[1, 5]", "Int32Array.of(1, 5)", "Int32Array.of(9, 1, 5, 9).subarray(1, 3)"]) {
    assert.equal(solve({ rows: 1, cols: 2, cells: runInNewContext(source), height: 3 }).cost, 4, source);
  }
  for (const source of ["Float64Array.of(1, 5.5)", "Uint32Array.of(1, 5)", "({ 0: 1, 1: 5, length: 2 })"]) {
    const cells = runInNewContext(source);
    assert.throws(() => solve({ rows: 1, cols: 2, cells, height: 3 }), { code: "bad-argument" }, source);
  }
  const bytes = runInNewContext("Uint8Array.from(codes)", { codes: Buffer.from("1 4\n9 2") });
  for (const input of [bytes, bytes.buffer]) assert.deepEqual([...parse(input).problems[0].cells], [1, 4, 9, 2]);
});

test("a value that throws when it is read is a bad argument, however often it comes", () => {
  const fail = () => assert.fail("the caller's own error");
  const failingAt = (object, key) => Object.defineProperty(object, key, { get: fail });
  const { proxy: revoked, revoke } = Proxy.revocable([1, 5], {});
  revoke();
  const detached = new ArrayBuffer(8);
  structuredClone(detached, { transfer: [detached] });

  const good = { rows: 1, cols: 2, cells: [1, 5], height: 3 };
  const badCells = [
    failingAt([1, 5], 1),
    failingAt(Int32Array.of(1, 5), "length"),
    Object.defineProperty(Int32Array.of(1, 5, 9), "length", { value: 2 }),
    new Proxy([1, 5], { get: fail }),
    revoked,
  ];
  const badProblems = [
    ...badCells.map((cells) => ({ ...good, cells })),
    ...Object.keys(good).map((key) => failingAt({ ...good }, key)),
    revoked,
  ];
  const calls = [
    ...badProblems.flatMap((problem) => [() => solve(problem), () => new Run(problem), () => diagnose(problem, 1)]),
    ...[failingAt({}, "unionBySize"), revoked].map((options) => () => new Run(good, "kruskal", options)),
    () => new Run(good, { toString: fail }),
    ...[revoked, detached, failingAt(Uint8Array.of(49), "buffer")].map((input) => () => parse(input)),
  ];
  // An exception that passed through the WebAssembly would leak a slot of a table that has 1,024.
  for (const [i, call] of calls.entries()) {
    for (let round = 0; round < 1100; round++) assert.throws(call, { code: "bad-argument" }, `call ${i}: ${call}`);
  }
  assert.equal(solve(good).cost, 4);
});
