// What the Java and C++ wrappers are given, and what they print.
//
// A job is a line of numbers: `index limitMs reused`, and then a spec of src/check/portable.rs.
// A record is `[index_body_check]`. It stands alone, so it survives whatever is printed or lost around it, and its
// check digits tie it to the one file that can have printed it.

/** @import { Outcome } from "./outcome.js" */

/** A wrapper's first line. */
export const READY = "Terrain Ladders: when this has finished, copy all of the output back into the page.";

/** A reused call comes after one on this grid. */
export const WARM_UP_SPEC = [1, 6, 2, 30, 7, 0];

/** The heart of `make` in src/check/portable.rs, in what Java and C++ have in common. */
export const CELL_OF_SHAPE = `\
                int cell = 1 + value % top, slope = beside + (value % 3 - 1) * height;
                if (shape == 0) cell = spec[6 + r * n + c];
                if (shape == 2 && beside > 0) cell = beside;
                if (shape == 3 && beside > 0) cell = slope < 1 ? 1 : slope > top ? top : slope;
                if (shape == 4) cell = (r + c) % 2 == 0 ? 1 : top;
                if (shape == 5) cell = r % 2 == 0 || c == (r % 4 == 1 ? n - 1 : 0) ? 1 : top - value % (top / 2 + 1);
                if (shape == 6 && pick > 0) cell = 1;`;

/** A wrapper gives up after so many crashes, whose messages would overflow a console. */
export const MAX_CRASHES = 40;

/** A prime, so a record that is right for one seed is right for no other. */
export const CHECK_MODULUS = 9973;

/** @param {string} text @param {number} seed */
export function checkOf(text, seed) {
  let check = seed;
  for (let i = 0; i < text.length; i++) check = (check * 31 + text.charCodeAt(i)) % CHECK_MODULUS;
  return check;
}

/** @param {number} index @param {number} limitMs @param {boolean} reused @param {number[]} spec */
export const jobLine = (index, limitMs, reused, spec) => [index, Math.ceil(limitMs), Number(reused), ...spec].join(" ");

/** The spec that lists a grid's cells. @param {number[][]} land @param {number} height */
export const listedSpec = (land, height) => [0, land.length, height, 1, 0, 0].concat(land.flat());

/** The jobs as the items of an array of strings, each short enough for any compiler. @param {string[]} jobs */
export const jobLiterals = (jobs) =>
  (
    jobs
      .map((job) => `${job},`)
      .join("")
      .match(/.{1,110}/g) ?? []
  )
    .map((part) => `"${part}",`)
    .join("\n");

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
  "!": (rest) => ({ kind: "crash", ...located(rest) }),
  N: (rest) => ({ kind: "no-run", ...located(rest) }),
  T: (rest) => ({ kind: "timeout", ms: Number(rest) }),
  // A time-out while printing.
  P: (rest) => ({ kind: "timeout", ms: Number(rest) }),
  M: () => ({ kind: "memory" }),
  L: (message) => ({ kind: "our-limit", message }),
};

/**
 * The records in a text. One that is not `valid` was damaged, or printed by another file.
 * @param {string} output @param {number} seed
 */
export const readRecords = (output, seed) =>
  // A console may have broken a line anywhere.
  [...output.replace(/[\r\n]/g, "").matchAll(/\[((\d+)_([=?!NTPML])([^[\]]*))_(\d+)\]/g)].map(
    ([, text, index, kind, rest, check]) => ({
      index: Number(index),
      // Spaces are not checked, since a console or a web page may drop them or change their kind.
      valid: checkOf(text.replace(/\s/g, ""), seed) === Number(check),
      outcome: BODIES[kind](rest),
      printing: kind === "P",
    }),
  );
