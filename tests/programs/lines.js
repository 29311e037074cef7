// How often the terminal's check points at the line that was changed. docs/checking.md has the figures.
//   node tests/programs/lines.js FOLDER [PATTERN]      PATTERN picks programs by "language file fault"
//
// FOLDER holds correct programs, which end in .txt so that no formatter evens out their styles. Its faults.js lists
// each one's faults as [name, a text that occurs once in the program, its replacement].

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const LANGUAGES = { py: "python", js: "javascript", java: "java", cpp: "cpp" };
const COLUMNS = [
  "Programs",
  "Fixed",
  "Fixed on the changed line",
  "Changed line, by any evidence",
  "Another line",
  "No line",
];

/** `lines` count from 1 in the faulty source. For a deleted line they are the two lines around the gap. */
function withFault(file, correct, [fault, text, replacement]) {
  const [before, ...rest] = correct.split(text);
  if (rest.length !== 1) throw new Error(`${file}, ${fault}: the text occurs ${rest.length} times`);
  const line = before.split("\n").length;
  return {
    file,
    fault,
    language: LANGUAGES[file.split(".").pop()],
    source: before + replacement + rest[0],
    lines: text.includes("\n") ? [line - 1, line] : [line],
  };
}

async function faultyProgramsIn(folder) {
  const { FAULTS } = await import(pathToFileURL(join(folder, "faults.js")));
  return Object.entries(FAULTS).flatMap(([file, faults]) => {
    const correct = readFileSync(join(folder, `${file}.txt`), "utf8");
    return faults.map((fault) => withFault(file, correct, fault));
  });
}

function reportOn({ source, language }) {
  const folder = mkdtempSync(join(tmpdir(), "lines-"));
  const file = join(folder, "program.txt");
  writeFileSync(file, source);
  const command = ["dist/cli.js", "check", file, "--language", language, "--json"];
  const { stdout } = spawnSync(process.execPath, command, { maxBuffer: 1 << 26 });
  rmSync(folder, { recursive: true });
  return JSON.parse(stdout);
}

const faultyPrograms = await faultyProgramsIn(process.argv[2]);
const pattern = new RegExp(process.argv[3] ?? "");
const totals = new Map();
for (const program of faultyPrograms.filter(({ language, file, fault }) =>
  pattern.test(`${language} ${file} ${fault}`),
)) {
  const report = reportOn(program);
  const { verdict, line, evidence, fixSearch } = report;
  const fix = report.fix ?? report.partialFix;
  const isThere = program.lines.includes(line);
  const counts = [true, fix, fix && isThere, isThere, line && !isThere, !line].map((counted) =>
    Number(Boolean(counted)),
  );
  for (const key of [program.language, "all"]) {
    totals.set(
      key,
      counts.map((count, at) => count + (totals.get(key)?.[at] ?? 0)),
    );
  }
  const search = fixSearch ? `${fixSearch.ending} after ${fixSearch.tried} of ${fixSearch.total}` : "no search";
  const place = `line ${line} by ${evidence}, changed ${program.lines}`;
  console.log(`${isThere ? "hit " : "MISS"} ${program.file}, ${program.fault}: ${verdict}, ${place}; ${search}`);
}

console.log(`\n| Language | ${COLUMNS.join(" | ")} |\n|---|${"---|".repeat(COLUMNS.length)}`);
for (const [language, counts] of totals) console.log(`| ${language} | ${counts.join(" | ")} |`);
