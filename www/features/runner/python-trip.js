// The round trip for Python, for a page that has no python.js beside it. It prints the records of the other two.

/** @import { Batch } from "#core" */
/** @import { Reading } from "../../model/program/round-trip.js" */
import { tidy } from "../../model/program/language.js";
import { PYTHON_HARNESS } from "../../model/program/python.js";
import { CHECK_MODULUS, checkOf, MAX_CRASHES, READY, readRecords } from "../../model/program/records.js";

const DRIVER = `
import _thread, json, re, signal, threading


def make(shape, n, height, top, state, mirrored, *listed):
    """The same grids as src/check/portable.rs."""
    cells = []
    for i in range(n * n):
        r, c = divmod(i, n)
        state = (state * 1664525 + 1013904223) % 2**32
        pick = (state >> 22) % 5
        state = (state * 1664525 + 1013904223) % 2**32
        value = state >> 12
        near = cells[i - 1] if pick < 2 and c else cells[i - n] if pick in (2, 3) and r else 0
        cell = 1 + value % top
        if shape == 0: cell = listed[i]
        if shape == 2 and near: cell = near
        if shape == 3 and near: cell = max(1, min(top, near + (value % 3 - 1) * height))
        if shape == 4: cell = top if (r + c) % 2 else 1
        if shape == 5: cell = 1 if r % 2 == 0 or c == (n - 1 if r % 4 == 1 else 0) else top - value % (top // 2 + 1)
        if shape == 6 and pick: cell = 1
        cells.append(cell)
    return [cells[r * n : r * n + n][:: -1 if mirrored else 1] for r in range(n)], height


@contextlib.contextmanager
def clock(seconds):
    def stop(*_):
        raise Stop

    # Windows has no alarm signal.
    timer, usual = threading.Timer(seconds, _thread.interrupt_main), signal.signal(signal.SIGINT, stop)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, usual)


def record(index, outcome):
    body = {
        "answer": "={value}/{ms:.1f}", "not-a-number": "?{text}", "crash": "!{line} {message}", "memory": "M",
        "no-run": "N{line} {message}", "timeout": "T{ms:.0f}", "our-limit": "L{message}",
    }[outcome["kind"]].format(**{**outcome, "line": outcome.get("line") or ""})
    text = f"{index}_" + re.sub(r"[^ -~]", "?", body).replace("[", "(").replace("]", ")")
    check = SEED
    for character in text.replace(" ", ""):
        check = (check * 31 + ord(character)) % ${CHECK_MODULUS}
    print(f"[{text}_{check}]", end="\\n" if index % 8 == 7 else "", flush=True)


print("${READY}")
program, crashes = Program(json.loads(SOURCE)), 0
for index, spec in enumerate(SPECS):
    outcome = program.run(*make(*spec), watch=clock(LIMIT_MS / 1000))
    record(index, outcome)
    crashes += outcome["kind"] != "answer"
    if crashes == ${MAX_CRASHES} or outcome["kind"] in ("timeout", "memory", "no-run"):
        break
print()
`;

/** JSON in ASCII, so that no editor's encoding can change it. @param {string} text */
const quoted = (text) =>
  JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} program @param {Batch} batch */
export function pythonRoundTrip(program, { cases, limitMs }) {
  const specs = cases.map(({ spec }) => `[${spec}],`).join("\n");
  const seed = checkOf(program + specs, 1);
  const given = `SOURCE = ${quoted(quoted(tidy(program)))}\nSEED = ${seed}\nLIMIT_MS = ${limitMs}\nSPECS = [\n${specs}\n]`;

  /** @param {string} output @returns {Reading} */
  function read(output) {
    const records = readRecords(output, seed);
    const found = new Map(records.filter(({ valid }) => valid).map(({ index, outcome }) => [index, outcome]));
    const outcomes =
      found.size > 0 ? cases.map((_, index) => found.get(index) ?? { kind: /** @type {const} */ ("missing") }) : [];
    return { outcomes, received: found.size, stale: records.length > 0 && found.size === 0, notes: [] };
  }
  return { fileName: "check_solution.py", text: `${given}\n${PYTHON_HARNESS}${DRIVER}`, read };
}
