// Each language's wrapper, on a few grids.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Runner } from "../../bin/runner.js";
import { TOOLCHAINS } from "../../bin/toolchains.js";
import { tidy } from "../../www/model/program/language.js";
import { findNotes } from "../../www/model/program/notes.js";
import { STYLES } from "./corpus.js";
import { folderWith, leastCost, randomGrid, seeded, skipWithout, TOOLS } from "./support.js";

const PATIENT_MS = 60_000;
const below = seeded(7);
const CALLS = [4, 9, 5, 30, 4, 6].map((side) => ({ ...randomGrid(below, side), loading: "fresh" }));

async function runnerOf(t, language, source) {
  const folder = folderWith();
  const { harness, failure } = await TOOLCHAINS[language](tidy(source), folder);
  assert.equal(failure, undefined);
  const runner = new Runner(harness, folder);
  t.after(() => runner.close());
  return runner;
}

for (const { name, language, source, want } of STYLES) {
  test(`${name} is right on every grid, and gets its notes`, { skip: skipWithout(TOOLS[language]) }, async (t) => {
    const runner = await runnerOf(t, language, source);
    assert.deepEqual(
      (await runner.run(CALLS, PATIENT_MS)).map((outcome) => outcome.value ?? outcome),
      CALLS.map(({ land, height }) => leastCost(land, height)),
    );
    assert.deepEqual(await findNotes((calls) => runner.run(calls, PATIENT_MS)), want.notes);
  });
}

const SEVEN = { kind: "answer", value: 7 };

// biome-ignore format: a table
const SNIPPETS = {
  python: [
    ["indented as a whole", "  def solution(a, b):\n    return 7", SEVEN],
    ["an alias", "def solve(a, b): return 7\nsolution = solve\nprint(solve(1, 2) / 0)", SEVEN],
    ["set-up that prints", "T = []\nfor i in range(7):\n  print(i)\n  T.append(i)\ndef solution(a, b): return len(T)", SEVEN],
    ["a function's attribute", "def solution(a, b): return solution.n\nsolution.n = int('7')", SEVEN],
    ["a name that an example sets again", "n = 7\ndef solution(a, b): return n\nn = solution(1, 2) + 1", SEVEN],
    ["a helper with a local called solution", "def f():\n  solution = 7\n  return solution\nN = f()\ndef solution(a, b): return N", SEVEN],
    ["a thread for its main", "import threading\ndef solution(a, b): return 7\ndef main(): solution(input(), 1)\nthreading.Thread(target=main).start()", SEVEN],
    ["writes to the descriptors", "import os, sys\ndef solution(a, b):\n  os.write(1, b'x')\n  sys.stdout.buffer.write(b'x')\n  return 7.0", SEVEN],
    ["infinity", "def solution(a, b): return float('inf')", { kind: "not-a-number", text: "inf" }],
    ["an error while loading", "\nx = y\ndef solution(a, b): return 7", { kind: "no-run", line: 2 }],
    ["an error in the library", "import heapq\ndef solution(a, b):\n  return heapq.heappop([])", { kind: "crash", line: 3 }],
    ["a process that ends", "import os\ndef solution(a, b): os._exit(3)", { kind: "crash", message: "the program ended with status 3" }],
    ["too much memory", "def solution(a, b): return [0] * 10 ** 14", { kind: "memory" }],
  ],
  javascript: [
    ["names that the wrapper gives too", "const console = 3, process = 4; function solution() { return console + process }", SEVEN],
    ["a function's property", "function solution() { return solution.n }\nsolution.n = Number('7')", SEVEN],
    ["a helper with a local called solution", "function f() { const solution = 7; return solution }\nconst N = f(), solution = () => N", SEVEN],
    ["a test runner", "function solution() { return 7n }\ntest('a', () => expect(solution()).toBe(7))", SEVEN],
    ["a closing comment", "export default function solution() { return 7 } // end", SEVEN],
    ["NaN", "const solution = () => NaN", { kind: "not-a-number", text: "NaN" }],
    ["a thrown text", "function solution() { throw 'no' }", { kind: "crash", message: "no" }],
    ["endless recursion", "\nfunction solution() { return solution() + 1 }", { kind: "crash", line: 2 }],
  ],
  java: [
    ["methods without their class", "import java.util.*;\npublic int solution(int[][] a, int b) { return 7; }", SEVEN],
    ["an error in a static field", "class Solution {\nstatic int[] a = new int[-1];\nint solution(int[][] a, int b) { return 7; } }", { kind: "crash", line: 2 }],
  ],
  cpp: [["an exit", "#include <cstdlib>\nint solution(std::vector<std::vector<int>>, int) { exit(0); }", { kind: "crash" }]],
};

for (const [language, snippets] of Object.entries(SNIPPETS)) {
  const skip = skipWithout(TOOLS[language]);
  for (const [name, source, want] of snippets) {
    test(`${language}: ${name}`, { skip }, async (t) => {
      const [outcome] = await (await runnerOf(t, language, source)).run(CALLS.slice(0, 1), PATIENT_MS);
      assert.deepEqual({ ...outcome, ...want }, outcome);
    });
  }
}

test("a call that is stopped ends its batch, and the next batch gets a new process", async (t) => {
  const runner = await runnerOf(t, "javascript", "function solution(land) { while (land.length > 4); return 7 }");
  assert.deepEqual(await runner.run(CALLS.slice(1), 200), [{ kind: "timeout", ms: 200 }]);
  assert.equal((await runner.run(CALLS.slice(0, 1), PATIENT_MS))[0].value, 7);
});
