// The file for Java and C++, compiled as a learner would, and the reading of its output.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { describe, test } from "node:test";
import { once } from "es-toolkit";
import { Check } from "#core";
import { loadCore } from "../../www/core/load.js";
import { landOf } from "../../www/model/cells.js";
import { compileError } from "../../www/model/program/compile-error.js";
import { roundTrip } from "../../www/model/program/round-trip.js";
import { assertReport, FAULTY, STYLES } from "./corpus.js";
import { folderWith, leastCost, skipWithout, TOOLS } from "./support.js";

await loadCore();

const COMMANDS = { java: "java Main.java", cpp: "c++ -std=c++14 main.cpp -o main && ./main" };

function carry({ language, source }) {
  const batch = new Check({ language, roundTrip: true }).next();
  const trip = roundTrip(source, language, batch);
  const cwd = folderWith({ [trip.fileName]: trip.text });
  const { stdout, stderr } = spawnSync(COMMANDS[language], { cwd, shell: true, encoding: "utf8" });
  const reportOf = (output) => {
    const check = new Check({ language, roundTrip: true });
    check.tell(trip.read(output).outcomes);
    return check.report();
  };
  return { ...trip, batch, output: stderr + stdout, reportOf };
}

for (const name of ["Regions.java", "names.cpp"]) {
  const style = STYLES.find((each) => each.name === name);
  const carried = once(() => carry(style));
  const right = once(() => carried().batch.cases.map(({ problem }) => leastCost(landOf(problem), problem.height)));
  const values = (output) =>
    carried()
      .read(output)
      .outcomes.map(({ value }) => value);

  describe(name, { skip: skipWithout(TOOLS[style.language]) }, () => {
    test("the file makes the core's grids, and the program passes with its note", () => {
      const { output, read, reportOf } = carried();
      assert.deepEqual(values(output), right());
      assert.deepEqual(read(output).notes, ["fresh-globals"]);
      assert.equal(reportOf(output).verdict, "passed");
    });

    test("the file is ASCII, and it and its output fit an online compiler", () => {
      const { text, output } = carried();
      assert.match(text, /^[\n\t -~]+$/);
      assert.ok(text.length < 64_000 && output.length < 32_000, `${text.length} and ${output.length} characters`);
    });

    test("output that is wrapped, or mixed with other text, loses nothing", () => {
      const { output } = carried();
      assert.deepEqual(values(output.replace(/.{37}/g, "$&\r\n")), right());
      assert.deepEqual(
        values(`C:\\> run\n${output.replaceAll("][", "] 디버그 [1, 2] [3_=4_5] [")}\nexit code 0`),
        right(),
      );
    });

    test("output that is cut anywhere, or damaged, gives what it has and nothing false", () => {
      const { output, read, reportOf } = carried();
      const parts = Array.from({ length: 30 }, (_, i) => output.slice(i * 7, 2000 + i));
      for (const part of [...parts, output.replace(/=1/g, "=2")]) {
        assert.ok(read(part).received > 50);
        assert.ok(values(part).every((value, i) => value === undefined || value === right()[i]));
      }
      assert.ok(reportOf(parts[0]).missing > 900);
    });

    test("the output of an earlier file is told apart", () => {
      const { output, batch } = carried();
      const edited = roundTrip(`${style.source}// again`, style.language, batch);
      assert.deepEqual(edited.read(output), { outcomes: [], received: 0, stale: true, notes: [] });
      assert.equal(edited.read("Hello").stale, false);
    });
  });
}

for (const name of ["Regions.java has too few parents", "Regions.java misspells a name", "names.cpp prints for ever"]) {
  const program = FAULTY.find((each) => each.name === name);
  test(name, { skip: skipWithout(TOOLS[program.language]) }, () => {
    const { output, read, reportOf } = carry(program);
    assertReport({ ...reportOf(output), notes: read(output).notes }, program);
  });
}

test("errors are read as Visual C++ and IntelliJ IDEA write them, and one in our part is ours", () => {
  const source = "a\nb\nc";
  const missing = { kind: "no-run", message: "missing ';'", line: 2 };
  assert.deepEqual(compileError("1>C:\\a b\\your-program.cpp(2,5): error C2143: missing ';'\r\n", source), missing);
  assert.deepEqual(compileError("C:\\study\\src\\Main.java:2:9\r\njava: missing ';'", source), missing);
  assert.equal(compileError("terrain-ladders.cpp:9:1: error: 'fork' was not declared", source).kind, "our-limit");
});
