// Makes one call under the compiler's address and undefined-behaviour sanitizers, if it has them.

/** @import { LocalTask } from "../descriptor.js" */
import { MAX_TEXT } from "../../outcome.js";
import { LOCAL_SEED, RECORD_PROTOCOL } from "../../protocol.js";
import { compile } from "./compiler.js";
import { CPP_PARTS, wrapCpp } from "./wrap.js";

const FLAGS = [
  "-g1",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_ASSERTIONS",
  "-DTERRAIN_LADDERS_SANITIZED",
];
const ENVIRONMENT = {
  ASAN_OPTIONS: "handle_abort=1:detect_leaks=0:hard_rss_limit_mb=2048",
  UBSAN_OPTIONS: "print_stacktrace=1",
};

/** A stack that has overflowed with this many of the program's frames is a recursion. */
const RECURSION_FRAMES = 20;

/**
 * Gives `{ message, line, isRecursion }` of what they find.
 * @type {LocalTask}
 */
export async function sanitize(source, request, machine) {
  const text = wrapCpp(source, { seed: LOCAL_SEED, jobs: [], parts: [] });
  const compiled = await compile(machine, text, { name: "sanitized", flags: FLAGS });
  if (!("command" in compiled)) return undefined;
  const input = `${RECORD_PROTOCOL.encode(request)}\n`;
  const { output } = await machine.exec(compiled.command, { input, env: ENVIRONMENT, limitMs: 2 * request.limitMs });
  const found = output.match(/runtime error: (.+)|(Assertion .+ failed)|ERROR: AddressSanitizer: ([\w-]+)/);
  const frames = output.split(`${CPP_PARTS.program}:`).slice(1);
  const line = frames[0]?.match(/^\d+/)?.[0];
  if (!found || !line) return undefined;
  const [, undefinedBehaviour, assertion, addressError] = found;
  return {
    message: (undefinedBehaviour ?? assertion ?? addressError).slice(0, MAX_TEXT),
    line: Number(line),
    isRecursion: addressError === "stack-overflow" && frames.length >= RECURSION_FRAMES,
  };
}
