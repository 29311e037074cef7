// The WebAssembly core in Node, against native peers.

/** @import { Grid } from "./terrains.js" */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { listing } from "../www/listings/index.js";
import { median, report, rounded } from "./report.js";
import { checkerboard, flat, hills, noise } from "./terrains.js";

const OPTIONS = { pathCompression: true, unionBySize: true };
let instances = 0;

/** A core with a memory of its own. */
async function freshCore() {
  /** @type {typeof import("#core")} */
  const core = await import(`../build/core.js?${instances++}`);
  const { memory } = core.initSync({ module: readFileSync("build/core_bg.wasm") });
  return { core, megabytes: () => memory.buffer.byteLength / 1e6 };
}

/** @param {string} method */
function compileListing(method) {
  const program = `build/peer-${method}`;
  const input = listing(method, "cpp") + readFileSync("benches/driver.cpp", "utf8");
  execFileSync("c++", ["-std=c++17", "-O2", "-x", "c++", "-o", program, "-"], { input });
  return program;
}

/** @param {string} program @param {Grid} grid @param {number} runs @param {number} expected */
function timePeer(program, { rows, height, cells }, runs, expected) {
  const output = execFileSync(program, { input: `${rows} ${height} ${runs} ${cells.join(" ")}`, encoding: "utf8" });
  const [answer, ...times] = output.split(" ").map(Number);
  if (answer !== expected) throw new Error(`${program} gives ${answer}, and solve ${expected}`);
  return median(times);
}

/** The median, after as many runs again to warm up. @param {() => unknown} action @param {number} runs */
function time(action, runs) {
  const times = Array.from({ length: 2 * runs }, () => {
    const start = performance.now();
    action();
    return performance.now() - start;
  });
  return median(times.slice(runs));
}

/** As the page does it. @param {typeof import("#core")} core @param {Grid} grid @param {string} method */
function record(core, grid, method) {
  const recording = new core.Recording(grid, method, OPTIONS);
  while (!recording.complete) recording.record(30000);
  if (recording.status(recording.steps).spent === 0) throw new Error(`${method} placed no ladder`);
  recording.free();
}

/** @param {string} petgraph The path of that peer. */
export async function benchSpeed(petgraph) {
  const { core } = await freshCore();
  const usual = compileListing("kruskal-all");
  /** @type {[(side: number) => Grid, number, number][]} */
  const cases = [
    [noise, 300, 5],
    [noise, 1000, 5],
    [hills, 300, 2],
    [flat, 300, 1],
    [checkerboard, 300, 1],
  ];
  for (const [terrain, side, target] of cases) {
    const [grid, runs] = [terrain(side), side > 300 ? 7 : 41];
    const { cost } = core.solve(grid);
    const [cpp, rust] = [timePeer(usual, grid, runs, cost), timePeer(petgraph, grid, Math.ceil(runs / 3), cost)];
    const ours = time(() => core.solve(grid), runs);
    const ratio = Math.min(cpp, rust) / ours;
    const result = `${rounded(ours)} ms, ${rounded(ratio)}× (C++ ${rounded(cpp)} ms, petgraph ${rounded(rust)} ms)`;
    report(`\`solve\`, ${terrain.name} ${side}×${side}`, result, `${target}×`, ratio >= target);
  }
  const grid = noise(300);
  const [peer, { cost }] = [compileListing("kruskal"), core.solve(grid)];
  // In turns, since the machine's speed drifts.
  const turns = Array.from({ length: 9 }, () => [
    timePeer(peer, grid, 5, cost),
    time(() => record(core, grid, "kruskal"), 3),
  ]);
  const [cpp, ours] = [0, 1].map((side) => median(turns.map((turn) => turn[side])));
  report("Recording `kruskal`, noise 300×300", `${rounded(ours)} ms (its C++ listing ${rounded(cpp)} ms)`);
}

/** @param {string[]} methods */
export async function benchMemory(methods) {
  for (const [side, target] of [
    [300, 40],
    [1024, 400],
  ]) {
    const sizes = [];
    for (const method of methods) {
      const { core, megabytes } = await freshCore();
      core.overview(noise(side));
      record(core, noise(side), method);
      sizes.push(megabytes());
    }
    const most = Math.max(...sizes);
    const result = `${rounded(Math.min(...sizes))} to ${rounded(most)} MB (\`${methods[sizes.indexOf(most)]}\`)`;
    report(`Memory for one run, noise ${side}×${side}`, result, `${target} MB`, most <= target);
  }
}
