// `terrain-ladders check`: its arguments, its file and its exit status.

/** @import { ProgramLanguage } from "../www/model/program/outcome.js" */
import { readFileSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { setLanguage } from "../www/i18n/language.js";
import { decode } from "../www/library/decode.js";
import { PROGRAM_LANGUAGES, recognise } from "../www/model/program/language.js";
import { checkProgram } from "./check.js";
import { boardLink, reportForTerminal } from "./print.js";
import { Refusal, terminalText } from "./words.js";

const STATUS = { passed: 0, wrong: 1, crash: 1, slow: 1, "no-run": 2 };
const MAX_SOURCE_BYTES = 4 << 20;
const CLEAR_LINE = "\r\x1b[K";

const OPTIONS = /** @type {const} */ ({
  json: { type: "boolean" },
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
  try {
    const stats = statSync(file);
    if (stats.size <= MAX_SOURCE_BYTES && !stats.isCharacterDevice()) return decode(readFileSync(file));
  } catch (error) {
    const { code, syscall } = /** @type {NodeJS.ErrnoException} */ (error);
    if (syscall) throw new Refusal(terminalText().unreadable(file, String(code)));
  }
  throw new Refusal(terminalText().notSource(file));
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
  const source = readSource(file);
  const languages = /** @type {ProgramLanguage[]} */ (Object.keys(PROGRAM_LANGUAGES));
  const language = choice("language", values.language, languages) ?? recognise(source, file);
  if (!language) throw new Refusal(terminalText().unknownLanguage(file));

  /** @param {string} text */
  const status = (text) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  status(terminalText().progress(0));
  const checked = checkProgram(source, language, ({ tried }) => status(terminalText().progress(tried)));
  const result = await checked.finally(() => status(""));
  console.log(values.json ? JSON.stringify({ ...result, link: boardLink(result) }) : reportForTerminal(result, source));
  return STATUS[result.verdict];
}

/** Gives the exit status. @param {string[]} args */
export async function checkCommand(args) {
  try {
    return await run(args);
  } catch (error) {
    // Even a fault of ours must not end with 1, which would blame the program.
    const { message, stack, code } = /** @type {NodeJS.ErrnoException} */ (error);
    console.error(`error: ${error instanceof Refusal || code ? message : stack}`);
    const unknown = { land: null, height: null, expected: null, got: null, mistakes: [], line: null };
    if (args.includes("--json")) console.log(JSON.stringify({ verdict: "no-run", ...unknown, message }));
    return STATUS["no-run"];
  }
}
