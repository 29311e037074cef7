// What a harness that stands alone in a file is given, and what it prints.
//
// A job is a line of numbers: `id limitMs loading expected`, and then a spec of src/check/portable.rs.
// A record is `[id_body_check]`. It stands alone, so it survives whatever is printed or lost around it, and its check
// digits tie it to the one file that can have printed it. A body is an outcome (see `BODIES`), or one of these:
//
//   F                    the job whose failure the file follows up with its parts
//   Aname:count:chunk    one of so many chunks of a part's text, numbered by the id; `(` and `)` stand for `[` and `]`,
//                        and what else is not safe is percent-encoded
//   E                    the end

/** @import { Loading, Outcome } from "../outcome.js" */
/** @import { Call } from "../runner.js" */

/** A harness's first line. */
export const READY = "Terrain Ladders: when this has finished, copy all of the output back into the page.";

/** A prime, so a record that is right for one seed is right for no other. */
const CHECK_MODULUS = 9973;

/** @type {Loading[]} */
const LOADINGS = ["fresh", "reused", "examples"];

const RECORD = /\[((\d+)_([=?!SNTPMLFAE])([^[\]]*))_(\d+)\]/g;

/**
 * @param {string} text
 * @param {number} seed
 */
export function checkOf(text, seed) {
  let check = seed;
  for (let i = 0; i < text.length; i++) check = (check * 31 + text.charCodeAt(i)) % CHECK_MODULUS;
  return check;
}

/** @typedef {{ id: number, call: Call, limitMs: number, expected: number }} Job */

/** The call's own spec, or the one that lists its cells. @param {Call} call */
export const specOf = ({ spec, land, height }) => spec ?? [0, land.length, height, 1, 0, 0].concat(land.flat());

/** @param {Job} job */
export const jobLine = ({ id, call, limitMs, expected }) =>
  [id, Math.ceil(limitMs), LOADINGS.indexOf(call.loading ?? "fresh"), expected].concat(specOf(call)).join(" ");

/** The jobs as the items of an array of strings, each short enough for any compiler. @param {string[]} jobs */
export function jobLiterals(jobs) {
  const text = jobs.map((job) => `${job},`).join("");
  return (text.match(/.{1,110}/g) ?? []).map((part) => `"${part}",\n`).join("");
}

/** @param {string} rest */
function located(rest) {
  const [, line, message] = rest.match(/^(\d*) ?(.*)/) ?? [];
  return { message, line: Number(line) || null };
}

/** By a body's first character. @type {Record<string, (rest: string) => Outcome>} */
const BODIES = {
  "="(rest) {
    const [value, ms = 0] = rest.split("/").map(Number);
    return { kind: "answer", value, ms };
  },
  "?": (text) => ({ kind: "not-a-number", text }),
  "!": (rest) => ({ kind: "crash", crash: "other", ...located(rest) }),
  S: (rest) => ({ kind: "crash", crash: "stack", ...located(rest) }),
  N: (rest) => ({ kind: "no-run", ...located(rest) }),
  T: (rest) => ({ kind: "timeout", ms: Number(rest) }),
  P: (rest) => ({ kind: "timeout", ms: Number(rest), printing: true }),
  M: () => ({ kind: "memory" }),
  L: (message) => ({ kind: "our-limit", message }),
};

/** A console may have broken a line anywhere. @param {string} output */
const recordsIn = (output) => [...output.replace(/[\r\n]/g, "").matchAll(RECORD)];

/** Whether a text has records of any file. @param {string} text */
export const hasRecords = (text) => recordsIn(text).length > 0;

/**
 * The JSON that each part attached, if all of its chunks are there.
 * @param {{ id: number, rest: string }[]} records
 */
function attachmentsOf(records) {
  /** @type {Map<string, (string | undefined)[]>} */
  const parts = new Map();
  for (const { id, rest } of records) {
    const [, name, count, chunk] = rest.replace(/\s/g, "").match(/^([^:]*):(\d+):(.*)/) ?? [];
    const chunks = parts.get(name) ?? Array.from({ length: Number(count) });
    chunks[id] = chunk;
    parts.set(name, chunks);
  }
  const whole = [...parts].filter(([, chunks]) => !chunks.includes(undefined));
  return new Map(
    whole.map(([name, chunks]) => {
      const escaped = chunks.join("").replaceAll("(", "[").replaceAll(")", "]");
      return [name, () => JSON.parse(decodeURIComponent(escaped))];
    }),
  );
}

/**
 * What a text has of the output of the file with this seed. Records that are damaged, or another file's, are left out.
 * @param {string} output
 * @param {number} seed
 */
export function readRecords(output, seed) {
  const records = recordsIn(output)
    // Spaces are not checked, since a console or a web page may drop them or change their kind.
    .filter(([, text, , , , check]) => checkOf(text.replace(/\s/g, ""), seed) === Number(check))
    .map(([, , id, kind, rest]) => ({ id: Number(id), kind, rest }));
  const ofOutcomes = records.filter(({ kind }) => kind in BODIES);
  return {
    outcomes: new Map(ofOutcomes.map(({ id, kind, rest }) => [id, BODIES[kind](rest)])),
    followedId: records.find(({ kind }) => kind === "F")?.id,
    attachments: attachmentsOf(records.filter(({ kind }) => kind === "A")),
    hasEnd: records.some(({ kind }) => kind === "E"),
  };
}
