// The learner's program, which outlives a reload, with the grid that it last failed on.

/** @import { Problem } from "#core" */
/** @import { ProgramLanguage } from "../../model/program/outcome.js" */
import * as v from "valibot";
import { landOf, problemOf } from "../../model/cells.js";
import { latest } from "../../model/latest.js";
import { recognise } from "../../model/program/language.js";
import { recall, remember } from "../../model/storage.js";
import { store } from "../../model/store.js";

export const LANGUAGE_IDS = /** @type {const} */ (["python", "javascript", "java", "cpp"]);

const JUDGED = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10_000));
const SQUARE = v.pipe(
  v.array(v.array(JUDGED)),
  v.nonEmpty(),
  v.check((land) => land.every((row) => row.length === land.length)),
);

const STORED = v.object({
  text: v.fallback(v.string(), ""),
  /** Null leaves the language to be recognised. */
  chosen: v.fallback(v.nullable(v.picklist(LANGUAGE_IDS)), null),
  failedOn: v.fallback(v.nullable(v.tuple([SQUARE, JUDGED])), null),
});

/** A tab finds its own program again, and a new tab the one that was edited last. @param {string} name */
const stored = (name) => recall(`program:${name}`, "sessionStorage") ?? recall(`program:${name}`);

const [source, setSource] = store(
  v.parse(STORED, { text: stored("text"), chosen: stored("chosen"), failedOn: stored("failedOn") }),
);

export { source };

/** @param {Partial<typeof source>} changes */
function keep(changes) {
  setSource(changes);
  for (const [name, value] of Object.entries(changes)) {
    // False, unlike null, hides what another tab has stored.
    remember(`program:${name}`, value ?? false, "sessionStorage");
    remember(`program:${name}`, value);
  }
}

const recognised = latest((/** @type {string} */ text) => recognise(text));

export const programLanguage = () => source.chosen ?? recognised(source.text);

/** A choice of language lasts until the text is recognised as another than before. @param {string} text */
export function typeProgram(text) {
  const [before, now] = [recognised(source.text), recognised(text)];
  keep(now && now !== before ? { text, chosen: null } : { text });
}

/** @param {ProgramLanguage | null} chosen */
export const chooseLanguage = (chosen) => keep({ chosen });

/** The old counterexample, which the next check tries first. */
export const oldCounterexample = () => (source.failedOn ? problemOf(...source.failedOn) : undefined);

/** @param {Problem | undefined} problem */
export const keepCounterexample = (problem) => keep({ failedOn: problem ? [landOf(problem), problem.height] : null });
