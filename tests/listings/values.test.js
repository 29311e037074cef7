import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { listing, taggedLines, tagOf } from "../../www/listings/index.js";
import { valuesOf } from "../../www/ui/code/values.js";
import { run, skipWithout } from "./judges.js";
import { frames, landOf, methods, SMALL } from "./support.js";

const TRACER = readFileSync(new URL("trace.py", import.meta.url), "utf8");
const PROBLEMS = SMALL.slice(0, 40).filter(({ cells }) => cells.length <= 64);

/** Steps that stand for part of a line's work, so that the line does not run again for them. */
const WITHIN_A_LINE = ["ranked", "sorted"];

/** Shown values that Python holds inside a tuple or a table, where the tracer does not look. */
const HELD_INSIDE = { dearer: "best", scanned: "cost" };

function shownVariables(frame) {
  const pairs = Object.entries(valuesOf(frame)).flatMap(([names, value]) =>
    names.split(", ").map((name, i) => [name, Array.isArray(value) ? value[i] : (value.id ?? value)]),
  );
  return pairs.filter(([name]) => name !== HELD_INSIDE[frame.event.kind]);
}

for (const method of methods()) {
  test(`Python runs the highlighted lines of ${method} in order, with the values shown`, {
    skip: skipWithout("python3"),
  }, () => {
    const lines = taggedLines(method, "python");
    const input = JSON.stringify(PROBLEMS.map((problem) => [landOf(problem), problem.height]));
    const files = { "solution.py": listing(method, "python"), "main.py": TRACER };
    const traces = run(files, [["python3", "main.py"]], input).map((line) => JSON.parse(line));
    PROBLEMS.forEach((problem, i) => {
      let next = 0;
      for (const frame of frames(problem, method)) {
        const tag = tagOf(frame.event);
        if (tag === "intro" || WITHIN_A_LINE.includes(tag)) continue;
        const shown = shownVariables(frame);
        const fits = ([number, variables]) =>
          lines[number - 1].tags.includes(tag) && shown.every(([name, value]) => variables[name] === value);
        while (next < traces[i].length && !fits(traces[i][next])) next++;
        assert.ok(next++ < traces[i].length, `grid ${i}, step ${frame.t}: ${tag} with ${JSON.stringify(shown)}`);
      }
    });
  });
}
