// The lectures at hand, and editing them with undo. The teacher's own are kept in the browser. The ready lecture and one
// that a link has brought are never changed: the first edit makes a copy.

import { once } from "es-toolkit";
/** @import { Lecture } from "./lecture.js" */
import { lectureText } from "../../i18n/lecture.js";
import { recall, remember } from "../storage.js";
import { store } from "../store.js";
import { asLecture, checkLimits, lectureOf } from "./lecture.js";
import { readyLecture } from "./ready.js";

/** The ids of the lectures that are not kept. A blank one is kept from its first edit. */
export const [READY, LINKED, BLANK] = ["ready", "linked", "blank"];

const MOST_UNDO_STEPS = 200;

/**
 * @typedef {object} Revision What undo or redo puts back.
 * @property {string} id
 * @property {Lecture | undefined} lecture Undefined where there was none.
 * @property {string} chosen
 * @property {string} [field] Typing on in one field is one step of undo.
 */

const [shelf, setShelf] = store({
  kept: /** @type {Record<string, Lecture>} */ ({}),
  linked: /** @type {Lecture | undefined} */ (undefined),
  /** Null until one is chosen on this visit. */
  chosen: /** @type {string | null} */ (null),
  /** Whether the browser refused to store the last edit. */
  unsaved: false,
  undo: /** @type {Revision[]} */ ([]),
  redo: /** @type {Revision[]} */ ([]),
});

/** @returns {Record<string, unknown>} */
const storedLectures = () => ({ ...recall("lectures") });

function readStorage() {
  const readable = Object.entries(storedLectures()).flatMap(([id, value]) => {
    const lecture = asLecture(value);
    return lecture ? [[id, lecture]] : [];
  });
  setShelf({ kept: Object.fromEntries(readable), undo: [], redo: [] });
}

/** Storage is read on first use, and again after another tab's edit, which undo must not overwrite. */
const load = once(() => {
  readStorage();
  globalThis.addEventListener?.("storage", ({ key }) => key?.endsWith(":lectures") && !shelf.unsaved && readStorage());
});

/** @param {string} id */
export function isKept(id) {
  load();
  return Object.hasOwn(shelf.kept, id);
}

/** @param {string} id @returns {Lecture | undefined} */
export function lectureNamed(id) {
  if (isKept(id)) return shelf.kept[id];
  if (id === READY) return readyLecture();
  if (id === BLANK) return lectureOf(lectureText().untitled);
  return id === LINKED ? shelf.linked : undefined;
}

export function lectureIds() {
  load();
  return [...Object.keys(shelf.kept), ...(shelf.linked ? [LINKED] : []), READY, BLANK];
}

export function chosenId() {
  const ids = lectureIds();
  const wanted = shelf.chosen ?? recall("chosen-lecture");
  return ids.includes(wanted) ? wanted : (ids.find(isKept) ?? BLANK);
}

export const chosenLecture = () => /** @type {Lecture} */ (lectureNamed(chosenId()));

/** @param {string} id */
export function chooseLecture(id) {
  setShelf({ chosen: id });
  if (isKept(id)) remember("chosen-lecture", id);
}

/** @param {Lecture} lecture */
export const receiveLecture = (lecture) => setShelf({ linked: lecture, chosen: LINKED });

export const isUnsaved = () => shelf.unsaved;

/** Puts a revision in force, and gives the one that takes it back. @param {Revision} revision @returns {Revision} */
function apply({ id, lecture, chosen, field }) {
  const reverse = { id, lecture: shelf.kept[id], chosen: chosenId(), field };
  const kept = { ...shelf.kept };
  if (lecture) kept[id] = lecture;
  else delete kept[id];
  // What this release cannot read stays stored. JSON leaves out what is undefined.
  const saved = remember("lectures", { ...storedLectures(), ...(shelf.unsaved ? kept : {}), [id]: lecture });
  setShelf({ kept, unsaved: !saved });
  chooseLecture(chosen);
  return reverse;
}

/** @param {Revision} revision */
function revise(revision) {
  const last = shelf.undo.at(-1);
  const typingOn = revision.field && last?.field === revision.field && last.id === revision.id && !canRevisit("redo");
  const reverse = apply(revision);
  setShelf({ undo: typingOn ? shelf.undo : [...shelf.undo, reverse].slice(-MOST_UNDO_STEPS), redo: [] });
}

/**
 * Changes the chosen lecture. Past a limit it throws, and nothing has changed.
 * @param {(lecture: Lecture) => Partial<Lecture>} change
 * @param {string} [field] The field that is being typed in, if any.
 */
export function editLecture(change, field) {
  const lecture = { ...chosenLecture(), ...change(chosenLecture()) };
  checkLimits(lecture);
  const id = isKept(chosenId()) ? chosenId() : `l${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
  revise({ id, lecture, chosen: id, field });
}

export function deleteLecture() {
  const id = chosenId();
  revise({ id, lecture: undefined, chosen: lectureIds().find((other) => other !== id && isKept(other)) ?? BLANK });
}

/** @param {"undo" | "redo"} way */
export const canRevisit = (way) => shelf[way].length > 0;

/** @param {"undo" | "redo"} way */
export function revisit(way) {
  const revision = shelf[way].at(-1);
  if (!revision) return;
  const back = way === "undo" ? "redo" : "undo";
  const reverse = { ...apply(revision), field: undefined };
  setShelf({ [way]: shelf[way].slice(0, -1), [back]: [...shelf[back], reverse] });
}
