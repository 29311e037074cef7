// How many counted operations a second the listings do, which is the basis of Compare's verdicts.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadCore } from "../www/core/load.js";
import { listing } from "../www/listings/index.js";
import { landText } from "../www/model/cells.js";
import { Replay } from "../www/model/replay.js";
import { report, rounded } from "./report.js";
import { noise } from "./terrains.js";

/** Each prints the seconds that `solution` took on the grid in `land.txt`. @type {Record<string, { file: string, commands: string[][], main: (height: number) => string }>} */
const TIMERS = {
  python: {
    file: "main.py",
    commands: [["python3", "main.py"]],
    main: (height) => `import json, time
land = json.load(open("land.txt"))
start = time.perf_counter()
solution(land, ${height})
print(time.perf_counter() - start)`,
  },
  java: {
    file: "Main.java",
    commands: [
      ["javac", "-encoding", "UTF-8", "Main.java"],
      ["java", "Main"],
    ],
    main: (height) => `public class Main { public static void main(String[] words) throws Exception {
  String text = java.nio.file.Files.readString(java.nio.file.Path.of("land.txt"));
  int[][] land = java.util.Arrays.stream(text.substring(2, text.length() - 2).split("\\\\],\\\\["))
    .map(row -> java.util.Arrays.stream(row.split(",")).mapToInt(Integer::parseInt).toArray()).toArray(int[][]::new);
  long start = System.nanoTime();
  new Solution().solution(land, ${height});
  System.out.println((System.nanoTime() - start) / 1e9);
} }`,
  },
  cpp: {
    file: "main.cpp",
    commands: [["c++", "-std=c++17", "-O2", "-o", "main", "main.cpp"], ["./main"]],
    main: (height) => `#include <chrono>
#include <fstream>
#include <iostream>
int main() {
  ifstream text("land.txt");
  Grid land;
  for (char mark; text >> mark;) {
    if (mark == '[' && text.peek() != '[') land.emplace_back();
    if (int cell; isdigit(text.peek()) && text >> cell) land.back().push_back(cell);
  }
  auto start = chrono::steady_clock::now();
  volatile int answer = solution(land, ${height});
  cout << chrono::duration<double>(chrono::steady_clock::now() - start).count();
}`,
  },
  javascript: {
    file: "main.cjs",
    commands: [[process.execPath, "main.cjs"]],
    main: (height) => `const land = JSON.parse(require("node:fs").readFileSync("land.txt", "utf8"));
const start = performance.now();
solution(land, ${height});
console.log((performance.now() - start) / 1000);`,
  },
};

export async function benchLanguages() {
  await loadCore();
  const cwd = mkdtempSync(join(tmpdir(), "languages-"));
  for (const [method, side] of Object.entries({ kruskal: 300, rescan: 45 })) {
    const replay = new Replay(noise(side), method).finish();
    writeFileSync(join(cwd, "land.txt"), landText(replay.problem));
    const rates = Object.entries(TIMERS).map(([language, { file, commands, main }]) => {
      writeFileSync(join(cwd, file), `${listing(method, language)}\n${main(replay.problem.height)}\n`);
      const outputs = commands.map(([command, ...rest]) => execFileSync(command, rest, { cwd, encoding: "utf8" }));
      return `${language} ${rounded(replay.outcome.clock / Number(outputs.at(-1)) / 1e6)}`;
    });
    report(`Millions of operations a second, \`${method}\` listing, noise ${side}×${side}`, rates.join(", "));
    replay.free();
  }
  rmSync(cwd, { recursive: true });
}
