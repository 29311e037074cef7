// The built command on a class's files.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import Papa from "papaparse";
import { markFiles } from "../../bin/mark.js";
import { listing } from "../../www/listings/index.js";
import { command, folderWith, leastCost, skipWithout, startCommand } from "./support.js";

const python = { skip: skipWithout("python3"), timeout: 120_000 };

const RIGHT = listing("kruskal", "javascript");
const STRICT = RIGHT.replace("diff > height", "diff >= height");
const THROWS = 'function solution(land, height) {\n  throw "=1+1\\n\\"둘째\\", 줄";\n}';
const BINARY = Buffer.from([0xca, 0xfe, 0, 0]);

const readSheet = (file) => Papa.parse(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true }).data;

test("a folder gets a row for each file, its groups and a sheet", async () => {
  const sheet = join(folderWith(), "점수.csv");
  const files = {
    "반/10 right.js": RIGHT,
    "반/2 김하나.js": STRICT,
    [`반/${"이두리".normalize("NFD")}/풀이.txt`]: STRICT,
    "반/보고서.md": STRICT,
    "반/grid.txt": "1 2\n3 4",
    "반/.DS_Store": BINARY,
    "=cmd.js": THROWS,
  };
  const { stdout, stderr, status, temporary } = await command(["check", "반", "=cmd.js", "--csv", sheet], files);
  assert.equal(status, 1);
  assert.match(
    stdout,
    /2 김하나\.js +Wrong answer +\d+ \(first wrong value\) +\S.*\[\[1,.*height 1: gives 1, right 0\n.*10 right/,
  );
  assert.match(stdout, /=cmd\.js +It crashes/);
  assert.match(stdout, /보고서\.md +Skipped/);
  assert.match(
    stdout,
    /The class by mistake\n +2 .*\n +반.2 김하나\.js, 반.이두리.풀이\.txt\n +1 +It crashes\n.*\n +1 +No fault/,
  );
  assert.match(stderr, /4 of 4 programs done/);
  assert.deepEqual(readdirSync(temporary), []);

  assert.deepEqual([...readFileSync(sheet).subarray(0, 3)], [0xef, 0xbb, 0xbf]);
  const rows = readSheet(sheet);
  const named = (ending) => rows.find(({ File }) => File.endsWith(ending));
  assert.equal(rows.length, 6);
  assert.deepEqual([named("grid.txt").Verdict, named("풀이.txt").Language], ["Skipped", "JavaScript"]);
  assert.deepEqual([named("cmd.js").File, named("cmd.js").Message], ["'=cmd.js", `'=1+1\n"둘째", 줄`]);
  const wrong = named("김하나.js");
  assert.equal(Number(wrong["Right answer"]), leastCost(JSON.parse(wrong.land), Number(wrong.height)));
});

test("a file that is unreadable or ends its own check costs only its row, and sets the status", python, async () => {
  const files = {
    "a.js": STRICT,
    "b.py": BINARY,
    "c.py": "import os\ndef solution(land, height):\n    os.kill(os.getppid(), 15)\n    os._exit(0)",
    "e.pdf": BINARY,
  };
  const { stdout, stderr, status } = await command(["check", "a.js", "b.py", "c.py", "d.py", "e.pdf", "--json"], files);
  const [wrong, ...refused] = JSON.parse(stdout);
  assert.deepEqual([status, wrong.file, wrong.mistakes, wrong.fix], [2, "a.js", ["strict-less"], null]);
  assert.deepEqual(
    refused.map(({ file, verdict, message }) => [file, verdict, message]),
    [
      ["b.py", "no-run", "b.py is not a program's source text"],
      ["c.py", "no-run", "its check ended without a report"],
      ["d.py", "no-run", "cannot read d.py: there is no such file"],
    ],
  );
  assert.match(stderr, /Skipped: e\.pdf/);
});

test("one file gives an object, and a folder of one an array, with a fix if that is asked for", async () => {
  const files = { "class/a.js": STRICT };
  const alone = JSON.parse((await command(["check", "class/a.js", "--json", "--no-search"], files)).stdout);
  const [inFolder, ...others] = JSON.parse((await command(["check", "class", "--json", "--fix"], files)).stdout);
  assert.deepEqual([inFolder.land, inFolder.link, inFolder.evidence, others], [alone.land, alone.link, "fix", []]);
  assert.deepEqual(
    Object.keys(alone).filter((key) => !(key in inFolder)),
    [],
  );
});

test("cancelling keeps the rows so far, and leaves nothing behind", python, async () => {
  const sheet = join(folderWith(), "marks.csv");
  const started = `${sheet}.started`;
  const endless = `def solution(land, height):\n    open(${JSON.stringify(started)}, "w")\n    while True: pass`;
  const child = startCommand(["check", ".", "--jobs", "1", "--csv", sheet], {
    "a.js": STRICT,
    "b.py": endless,
    "c.js": RIGHT,
  });
  const printed = text(child.stdout);
  while (!existsSync(started)) await setTimeout(20);
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [130, null]);
  assert.match(await printed, /a\.js +Wrong answer/);
  assert.deepEqual(
    readSheet(sheet).map(({ Verdict }) => Verdict),
    ["Wrong answer", "Not checked yet", "Not checked yet"],
  );
  assert.deepEqual(readdirSync(child.temporary), []);
});

test("a verdict that load may have caused is reached again with nothing else running", async () => {
  const log = [];
  const verdicts = {
    steady: [{ ending: "timeout", slowdown: { steep: true } }],
    crowded: [{ ending: "timeout", slowdown: { steep: false } }, { ending: "passed" }],
    endless: [{ ending: "endless" }],
  };
  async function markFile(file) {
    log.push(`+${file}`);
    await setTimeout(1);
    log.push(`-${file}`);
    return { file, status: "checked", report: verdicts[file].shift() };
  }
  const given = Object.keys(verdicts).map((file) => ({ file, status: "waiting" }));
  const rows = await markFiles(given, { markFile, jobs: 2, signal: new AbortController().signal, onRow() {} });
  assert.deepEqual(
    rows.map(({ report }) => report.ending),
    ["timeout", "passed", "endless"],
  );
  assert.deepEqual(log.slice(0, 3), ["+steady", "+crowded", "-steady"]);
  assert.deepEqual(log.slice(-3), ["-endless", "+crowded", "-crowded"]);
});

test("what cannot be marked is refused at once, and no program is written over", async () => {
  const many = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`many/${i}.md`, ""]));
  const folder = folderWith({ "a.js": STRICT, "b.js": STRICT, "notes/a.md": "", ...many });
  const at = (name) => join(folder, name);
  for (const [args, reason] of [
    [[at("notes")], /None of these files is a Python/],
    [[at("many")], /up to 1,000/],
    [["--csv", at("a.js"), at("b.js"), at("notes")], /--csv takes the name of the sheet/],
    [[at("a.js"), at("b.js"), "--csv", at("nowhere/marks.csv")], /cannot write/],
    [[at("a.js"), at("b.js"), "--jobs", "0"], /--jobs must be/],
  ]) {
    const { stdout, stderr, status } = await command(["check", ...args, "--json"]);
    assert.match(stderr, reason);
    assert.deepEqual([status, JSON.parse(stdout)], [2, []]);
  }
  assert.equal(readFileSync(at("a.js"), "utf8"), STRICT);
});
