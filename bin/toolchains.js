// Makes a learner's program ready to run, with what is installed.

/** @import { Call } from "../www/model/program/notes.js" */
/** @import { Outcome, ProgramLanguage } from "../www/model/program/outcome.js" */
/** @import { Harness } from "./runner.js" */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compileError } from "../www/model/program/compile-error.js";
import { CPP_FILE, CPP_PARTS, wrapCpp } from "../www/model/program/cpp.js";
import { JAVA_FILE, wrapJava } from "../www/model/program/java.js";
import { MAX_TEXT, MEMORY_MEBIBYTES } from "../www/model/program/outcome.js";
import { jobLine, listedSpec, readRecords } from "../www/model/program/records.js";
import { MARK, SOURCE_FILE } from "./inside/protocol.js";
import { PYTHON_PROCESS } from "./inside/python.js";
import { finish } from "./processes.js";
import { Refusal, terminalText } from "./words.js";

/**
 * A program that can be run, or the outcome that says why not.
 * @typedef {{ harness: Harness, inspect?: (call: Call) => Promise<Finding | undefined> } | { failure: Outcome }} Prepared
 */
/** @typedef {{ message: string, line: number }} Finding */

/** @type {Omit<Harness, "command">} */
const BY_JSON = {
  encode: (call, limitMs) => JSON.stringify({ ...call, limitMs }),
  decode: (line) => (line.startsWith(MARK) ? JSON.parse(line.slice(MARK.length)) : {}),
  graceMs: 0,
};

const SEED = 1;

/** @type {Omit<Harness, "command">} */
const BY_RECORDS = {
  encode: ({ land, height, loading }, limitMs) => jobLine(0, limitMs, loading === "reused", listedSpec(land, height)),
  decode: (line) => readRecords(line, SEED).find(({ valid }) => valid) ?? {},
  graceMs: 5000,
};

/**
 * The first command that answers. Windows and macOS have stand-ins that fail until the real one is installed.
 * @param {string[]} commands @param {string[]} probe @param {string} product @param {string} folder
 */
async function installed(commands, probe, product, folder) {
  for (const command of commands) {
    if ((await finish([command, ...probe], folder)).status === 0) return command;
  }
  throw new Refusal(terminalText().missing(commands[0], product));
}

/** @param {string} output @param {string} source @returns {Prepared} */
const notCompiled = (output, source) => ({
  failure: compileError(output, source) ?? { kind: "our-limit", message: output.trim().slice(0, MAX_TEXT) },
});

/**
 * C++ does not say where it went wrong, so the call is made again under the compiler's sanitizers, if it has them.
 * @param {string[]} compile @param {Call} call @param {string} folder @returns {Promise<Finding | undefined>}
 */
async function sanitize(compile, call, folder) {
  const flags = "-g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS".split(" ");
  const built = await finish([...compile, ...flags, "-DTERRAIN_LADDERS_SANITIZED", "-o", "sanitized"], folder);
  if (built.status !== 0) return undefined;
  const env = {
    ASAN_OPTIONS: "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=2048",
    UBSAN_OPTIONS: "print_stacktrace=1",
  };
  const { output } = await finish([join(folder, "sanitized")], folder, {
    input: `${BY_RECORDS.encode(call, 10_000)}\n`,
    env,
  });
  const found = output.match(/runtime error: (.+)|(Assertion .+ failed)|ERROR: AddressSanitizer: ([\w-]+)/);
  const line = output.split(`${CPP_PARTS.program}:`)[1]?.match(/^\d+/)?.[0];
  if (!found || !line) return undefined;
  return { message: (found[1] ?? found[2] ?? found[3]).slice(0, MAX_TEXT), line: Number(line) };
}

/** @type {Record<ProgramLanguage, (source: string, folder: string) => Promise<Prepared>>} */
export const TOOLCHAINS = {
  async python(source, folder) {
    const probe = ["-c", "import sys; sys.exit(sys.version_info < (3, 8))"];
    const python = await installed(["python3", "python", "py"], probe, "Python 3.8+", folder);
    writeFileSync(join(folder, SOURCE_FILE), source);
    writeFileSync(join(folder, "harness.py"), PYTHON_PROCESS);
    // A fixed hash seed makes a set of strings come out alike in each process. NumPy's threads would use up the memory.
    const env = { PYTHONHASHSEED: "0", OPENBLAS_NUM_THREADS: "1" };
    return { harness: { ...BY_JSON, command: [python, "-B", "harness.py"], env } };
  },

  async javascript(source, folder) {
    writeFileSync(join(folder, SOURCE_FILE), source);
    const script = fileURLToPath(new URL("../dist/cli-javascript.js", import.meta.url));
    return { harness: { ...BY_JSON, command: [process.execPath, `--max-old-space-size=${MEMORY_MEBIBYTES}`, script] } };
  },

  async java(source, folder) {
    const java = await installed(["java"], ["-version"], "JDK 8+", folder);
    const javac = await installed(["javac"], ["-version"], "JDK 8+", folder);
    writeFileSync(join(folder, JAVA_FILE), wrapJava(source, SEED, []));
    // Otherwise each new class loader links every `+` of strings again, which is much of a small run.
    const options = ["-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en", "-nowarn", "-XDstringConcat=inline"];
    const { status, output } = await finish([javac, ...options, "-d", ".", JAVA_FILE], folder);
    if (status !== 0) return notCompiled(output, source);
    // Without the last option, an exception that is thrown often loses its message and its line.
    const machine = [
      `-Xmx${MEMORY_MEBIBYTES}m`,
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
      "-XX:-OmitStackTraceInFastThrow",
    ];
    return { harness: { ...BY_RECORDS, command: [java, ...machine, "-cp", ".", "Main"] } };
  },

  async cpp(source, folder) {
    const compiler = await installed(["g++", "clang++", "c++"], ["--version"], "GCC / Clang", folder);
    writeFileSync(join(folder, CPP_FILE), wrapCpp(source, SEED, []));
    let firstOutput = "";
    // Each standard takes names that a program for the other may use.
    for (const standard of ["gnu++17", "gnu++20"]) {
      const compile = [compiler, `-std=${standard}`, "-w", CPP_FILE];
      const { status, output } = await finish([...compile, "-O2", "-o", "program"], folder, { env: { LC_ALL: "C" } });
      firstOutput ||= output;
      if (status !== 0) continue;
      const harness = { ...BY_RECORDS, command: [join(folder, "program")] };
      return { harness, inspect: (call) => sanitize(compile, call, folder) };
    }
    return notCompiled(firstOutput, source);
  },
};
