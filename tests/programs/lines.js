// How often the terminal's check points at the line that was changed. docs/checking.md has the figures.
//   node tests/programs/lines.js [PATTERN]      PATTERN picks programs by "language file fault"

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { faultyPrograms } from "./model-written/faults.js";

const COLUMNS = [
  "Programs",
  "Fixed",
  "Fixed on the changed line",
  "Changed line, by any evidence",
  "Another line",
  "No line",
];

function reportOn({ source, language }) {
  const folder = mkdtempSync(join(tmpdir(), "lines-"));
  const file = join(folder, "program.txt");
  writeFileSync(file, source);
  const command = ["dist/cli.js", "check", file, "--language", language, "--json"];
  const { stdout } = spawnSync(process.execPath, command, { maxBuffer: 1 << 26 });
  rmSync(folder, { recursive: true });
  return JSON.parse(stdout);
}

const pattern = new RegExp(process.argv[2] ?? "");
const totals = new Map();
for (const program of faultyPrograms.filter(({ language, file, fault }) =>
  pattern.test(`${language} ${file} ${fault}`),
)) {
  const { verdict, line, evidence, fix, fixSearch } = reportOn(program);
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
