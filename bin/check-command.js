// `terrain-ladders check`: its arguments, its file and its exit status.

/** @import { Progress } from "../checker/driver.js" */
/** @import { Language } from "../checker/languages/descriptor.js" */
import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { examine } from "../checker/driver.js";
import { LANGUAGE_IDS, LANGUAGES } from "../checker/languages/index.js";
import { recognise } from "../checker/languages/recognise.js";
import { MAX_SOURCE_MEBIBYTES, tidy } from "../checker/languages/text.js";
import { reportJson } from "../checker/report.js";
import { loadCore } from "../www/core/load.js";
import { fixText } from "../www/i18n/fix.js";
import { setLanguage } from "../www/i18n/language.js";
import { decode } from "../www/library/decode.js";
import { boardLink, reportForTerminal } from "./print.js";
import { LocalRunner } from "./runner.js";
import { Refusal, terminalText } from "./words.js";

const STATUS = { passed: 0, wrong: 1, crash: 1, slow: 1, "no-run": 2 };
const CLEAR_LINE = "\r\x1b[K";

const OPTIONS = /** @type {const} */ ({
  json: { type: "boolean" },
  fix: { type: "boolean" },
  "no-search": { type: "boolean" },
  language: { type: "string" },
  lang: { type: "string" },
  help: { type: "boolean", short: "h" },
});

/** @template {string} Choice @param {string} option @param {string | undefined} value @param {Choice[]} choices */
function choice(option, value, choices) {
  const chosen = choices.find((each) => each === value);
  if (value !== undefined && !chosen) throw new Refusal(terminalText().badChoice(option, choices));
  return chosen;
}

/** @param {string} file */
function readSource(file) {
  const text = terminalText();
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) throw new Refusal(text.isFolder(file));
    if (stats.size > MAX_SOURCE_MEBIBYTES << 20) throw new Refusal(text.tooLarge(file, MAX_SOURCE_MEBIBYTES));
    if (!stats.isCharacterDevice()) return decode(readFileSync(file));
  } catch (error) {
    const { code, syscall } = /** @type {NodeJS.ErrnoException} */ (error);
    if (error instanceof Refusal) throw error;
    if (syscall) throw new Refusal(code === "ENOENT" ? text.noFile(file) : text.unreadable(file, String(code)));
  }
  throw new Refusal(text.notSource(file));
}

/** @param {string} text */
const showStatus = (text) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);

/** @param {Progress} progress */
function showProgress(progress) {
  const { stage, tried = 0 } = progress;
  if (stage !== "fixing") return showStatus(terminalText().progress(tried));
  return showStatus(`${fixText().searching} ${fixText().progress(tried, progress.budgetMs ?? 0)}`);
}

/**
 * @param {string} source
 * @param {Language} language
 * @param {boolean} [skipsSearch]
 */
async function checkLocally(source, language, skipsSearch) {
  showStatus(terminalText().progress(0));
  await loadCore();
  const runner = await LocalRunner.open(source, language);
  try {
    return await examine(runner, { skipsSearch, onProgress: showProgress });
  } finally {
    runner.close();
  }
}

/** @param {string[]} args */
async function run(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const lang = choice("lang", values.lang, ["en", "ko"]);
  if (lang) setLanguage(lang);
  if (values.help) {
    console.log(terminalText().help);
    return 0;
  }
  if (positionals.length !== 1) throw new Refusal(terminalText().oneFile);
  const [file] = positionals;
  const source = tidy(readSource(file));
  const language = choice("language", values.language, LANGUAGE_IDS) ?? recognise(source, file);
  if (!language) throw new Refusal(terminalText().unknownLanguage(file));

  const report = await checkLocally(source, LANGUAGES[language], values["no-search"]).finally(() => showStatus(""));
  if (values.json) console.log(JSON.stringify({ ...reportJson(report), link: boardLink(report) }));
  else console.log(reportForTerminal(report, { source, options: values }));
  return STATUS[report.verdict];
}

/** Gives the exit status. @param {string[]} args */
export async function checkCommand(args) {
  try {
    return await run(args);
  } catch (error) {
    // Even a fault of ours must not end with 1, which would blame the program.
    const { message, stack, code } = /** @type {NodeJS.ErrnoException} */ (error);
    console.error(`error: ${error instanceof Refusal || code ? message : stack}`);
    const grid = { land: null, height: null, expected: null, got: null };
    const unknown = { ...grid, mistakes: [], line: null, evidence: null, fix: null };
    if (args.includes("--json")) console.log(JSON.stringify({ verdict: "no-run", ...unknown, message }));
    return STATUS["no-run"];
  }
}
