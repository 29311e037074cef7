// `terrain-ladders check`: its arguments, and its work on one file.

/** @import { ProgramLanguage } from "#core" */
/** @import { Progress } from "../checker/driver.js" */
/** @import { Language } from "../checker/languages/descriptor.js" */
import { parseArgs } from "node:util";
import { examine } from "../checker/driver.js";
import { LANGUAGE_IDS } from "../checker/languages/identities.js";
import { LANGUAGES } from "../checker/languages/index.js";
import { recognise } from "../checker/languages/recognise.js";
import { tidy } from "../checker/languages/text.js";
import { loadCore } from "../www/core/load.js";
import { fixText } from "../www/i18n/fix.js";
import { setLanguage } from "../www/i18n/language.js";
import { isFolder, readSource } from "./files.js";
import { markCommand } from "./mark-command.js";
import { reportForTerminal, showStatus } from "./print.js";
import { checkedJson, checkSheetName, EXIT_STATUS, refusedJson, writeSheet } from "./results.js";
import { LocalRunner } from "./runner.js";
import { Refusal, terminalText } from "./words.js";

/**
 * @typedef {object} CheckOptions
 * @property {boolean} [json]
 * @property {boolean} [fix]
 * @property {boolean} [skipsSearch]
 * @property {ProgramLanguage} [language]
 * @property {string} [csv]
 * @property {number} [jobs]
 */

const OPTIONS = /** @type {const} */ ({
  json: { type: "boolean" },
  fix: { type: "boolean" },
  "no-search": { type: "boolean" },
  csv: { type: "string" },
  jobs: { type: "string" },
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

/** @param {string | undefined} value */
function jobCount(value) {
  if (value === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(value)) throw new Refusal(terminalText().badJobs);
  return Number(value);
}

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

/**
 * Gives the exit status.
 * @param {string} file
 * @param {CheckOptions} options
 */
async function checkFile(file, options) {
  const source = tidy(readSource(file));
  const language = options.language ?? recognise(source, file);
  if (!language) throw new Refusal(terminalText().unknownLanguage(file));

  const report = await checkLocally(source, LANGUAGES[language], options.skipsSearch).finally(() => showStatus(""));
  if (options.csv) writeSheet(options.csv, [{ file, status: "checked", report }]);
  if (options.json) console.log(JSON.stringify({ ...checkedJson(report), file }));
  else console.log(reportForTerminal(report, { source, options }));
  return EXIT_STATUS[report.verdict];
}

/** @param {string[]} paths */
const isClass = (paths) => paths.length > 1 || paths.some(isFolder);

/** @param {string[]} args */
async function run(args) {
  const { values, positionals: paths } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const lang = choice("lang", values.lang, ["en", "ko"]);
  if (lang) setLanguage(lang);
  if (values.help) {
    console.log(terminalText().help);
    return 0;
  }
  const { json, fix, csv } = values;
  const language = choice("language", values.language, LANGUAGE_IDS);
  const options = { json, fix, csv, language, skipsSearch: values["no-search"], jobs: jobCount(values.jobs) };
  if (csv !== undefined) checkSheetName(csv);
  if (paths.length === 0) throw new Refusal(terminalText().noPaths);
  return isClass(paths) ? markCommand(paths, options) : checkFile(paths[0], options);
}

/**
 * Gives the exit status.
 * @param {string[]} args
 */
export async function checkCommand(args) {
  try {
    return await run(args);
  } catch (error) {
    // Even a fault of ours must not end with 1, which would blame the program.
    const { message, stack, code } = /** @type {NodeJS.ErrnoException} */ (error);
    console.error(`error: ${error instanceof Refusal || code ? message : stack}`);
    const { positionals: paths } = parseArgs({ args, options: OPTIONS, strict: false });
    if (args.includes("--json"))
      console.log(JSON.stringify(isClass(paths) ? [] : { ...refusedJson(message), file: paths[0] }));
    return EXIT_STATUS["no-run"];
  }
}
