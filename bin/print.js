// A check's result as text.

/** @import { Result } from "./check.js" */
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { programNotes } from "../www/i18n/program.js";
import { describeReport } from "../www/i18n/report.js";
import { linkText } from "../www/model/link/link.js";
import { tidy } from "../www/model/program/language.js";
import { terminalText } from "./words.js";

const PAGE = new URL("../dist/index.html", import.meta.url);
/** A larger grid, and its link, would scroll the report away. */
const PRINTED_SIDE = 16;

/** @param {Result} result */
export function boardLink({ land, height, got, mistakes }) {
  if (!land) return null;
  return `${PAGE}#${linkText({ tab: "bugs", failed: JSON.stringify([land, height, got]), mistake: mistakes[0] })}`;
}

/** A Korean syllable takes two columns. @param {string} text */
const width = (text) => text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0);

/** @param {string[][]} rows @param {string} gap */
function aligned(rows, gap) {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => width(row[column]))));
  return rows.map((row) => row.map((cell, column) => " ".repeat(widths[column] - width(cell)) + cell).join(gap));
}

/** The counterexample, ready to copy, and the link that opens it. @param {Result} result */
function counterexample(result) {
  const { land, height } = result;
  const link = boardLink(result);
  if (!land || !link) return { grid: [], link: [] };
  const text = terminalText();
  if (land.length <= PRINTED_SIDE) {
    const rows = aligned(
      land.map((row) => row.map(String)),
      ", ",
    ).map((row) => `[${row}]`);
    return { grid: [`  land = [${rows.join(",\n          ")}]`, `  height = ${height}`], link: [text.board, link] };
  }
  const folder = mkdtempSync(join(tmpdir(), "counterexample-"));
  const [gridFile, pageFile] = [join(folder, "grid.txt"), join(folder, "board.html")];
  writeFileSync(gridFile, `land = ${JSON.stringify(land)}\nheight = ${height}\n`);
  writeFileSync(pageFile, `<!doctype html><script>location.replace(${JSON.stringify(link)})</script>\n`);
  return { grid: [`${text.savedGrid} ${gridFile}`], link: [text.board, pathToFileURL(pageFile).href] };
}

/** @param {Result} result @param {string} source */
export function reportForTerminal(result, source) {
  const { headline, summary, message, mistakes, findings, times, causesIntro, causes } = describeReport(result);
  const { line, sanitizer, notes } = result;
  const text = terminalText();
  const { grid, link } = counterexample(result);
  const code = line && tidy(source).split("\n")[line - 1]?.trim().slice(0, 200);
  const paragraphs = [
    [headline, summary],
    [
      message && `  ${message}`,
      sanitizer && `${text.sanitizer(sanitizer.line)}\n  ${sanitizer.message}`,
      code && `  ${line} | ${code}`,
    ],
    grid,
    ...mistakes.map(({ name, explanation }) => [name, explanation]),
    findings.map((finding) => `- ${finding}`),
    aligned(times, "  "),
    [causesIntro, ...causes.map(({ name, explanation }) => `- ${name}: ${explanation}`)],
    notes.map((note) => `${text.note} ${programNotes()[note]}`),
    link,
  ];
  const whole = paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
  // A program's own text must not steer the terminal.
  return whole.replace(/[^\P{Cc}\n]/gu, " ");
}
