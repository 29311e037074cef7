// Runs a listing with a real compiler or interpreter, and times one call of it.

/** @import { Problem } from "#core" */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listing } from "../www/listings/index.js";
import { landText } from "../www/model/cells.js";

/**
 * Each prints the seconds that `solution` took on the grid in `land.txt`. Its argument is the height. The last command
 * runs it, and any before that compile it.
 * @type {Record<string, { file: string, commands: string[][], main: string }>}
 */
const TIMERS = {
  python: {
    file: "main.py",
    commands: [["python3", "main.py"]],
    main: `import json, sys, time
land = json.load(open("land.txt"))
start = time.perf_counter()
solution(land, int(sys.argv[1]))
print(time.perf_counter() - start)`,
  },
  java: {
    file: "Main.java",
    commands: [
      ["javac", "-encoding", "UTF-8", "Main.java"],
      ["java", "Main"],
    ],
    main: `public class Main { public static void main(String[] words) throws Exception {
  String text = java.nio.file.Files.readString(java.nio.file.Path.of("land.txt"));
  int[][] land = java.util.Arrays.stream(text.substring(2, text.length() - 2).split("\\\\],\\\\["))
    .map(row -> java.util.Arrays.stream(row.split(",")).mapToInt(Integer::parseInt).toArray()).toArray(int[][]::new);
  long start = System.nanoTime();
  new Solution().solution(land, Integer.parseInt(words[0]));
  System.out.println((System.nanoTime() - start) / 1e9);
} }`,
  },
  cpp: {
    file: "main.cpp",
    commands: [["c++", "-std=c++17", "-O2", "-o", "main", "main.cpp"], ["./main"]],
    main: `#include <chrono>
#include <fstream>
#include <iostream>
int main(int, char** words) {
  ifstream text("land.txt");
  Grid land;
  for (char mark; text >> mark;) {
    if (mark == '[' && text.peek() != '[') land.emplace_back();
    if (int cell; isdigit(text.peek()) && text >> cell) land.back().push_back(cell);
  }
  auto start = chrono::steady_clock::now();
  volatile int answer = solution(land, stoi(words[1]));
  cout << chrono::duration<double>(chrono::steady_clock::now() - start).count();
}`,
  },
  javascript: {
    file: "main.cjs",
    commands: [[process.execPath, "main.cjs"]],
    main: `const land = JSON.parse(require("node:fs").readFileSync("land.txt", "utf8"));
const start = performance.now();
solution(land, Number(process.argv[2]));
console.log((performance.now() - start) / 1000);`,
  },
};

/**
 * Compiles a listing once, and lends a function that gives its seconds on a problem.
 * @template Result
 * @param {string} method
 * @param {string} language
 * @param {(secondsOn: (problem: Problem) => number) => Result} use
 */
export function withListingTimer(method, language, use) {
  const { file, commands, main } = TIMERS[language];
  const cwd = mkdtempSync(join(tmpdir(), "listing-"));
  /** @param {string[]} words */
  const run = ([command, ...rest]) => execFileSync(command, rest, { cwd, encoding: "utf8" });
  try {
    writeFileSync(join(cwd, file), `${listing(method, language)}\n${main}\n`);
    for (const compile of commands.slice(0, -1)) run(compile);
    return use((problem) => {
      writeFileSync(join(cwd, "land.txt"), landText(problem));
      return Number(run([...commands[commands.length - 1], String(problem.height)]));
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
