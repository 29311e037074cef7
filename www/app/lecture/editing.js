// The changes that a teacher makes to the chosen lecture.

import { attempt } from "es-toolkit";
/** @import { Lecture, Scene } from "../../model/lecture/lecture.js" */
import { controlText } from "../../i18n/controls.js";
import { lectureText } from "../../i18n/lecture.js";
import { methodText } from "../../i18n/methods.js";
import { panelText } from "../../i18n/panels.js";
import { sceneLinkText } from "../../model/lecture/scene.js";
import { chosenLecture, editLecture } from "../../model/lecture/shelf.js";
import { gridParts } from "../../model/link/grid.js";
import { Link, linkError } from "../../model/link/link.js";
import { navigation } from "../../model/navigation.js";
import { store } from "../../model/store.js";
import { shownView } from "../../model/view.js";
import { pageFrame, pageGrid } from "../../model/workspace.js";
import { pageParts } from "../links.js";

/** Why the last change was refused, if it was. */
const [refusal, setRefusal] = store({ error: /** @type {unknown} */ (null) });

export { refusal };

export const forgetRefusal = () => setRefusal({ error: null });

/** Says whether the change was made. @param {(lecture: Lecture) => Partial<Lecture>} change @param {string} [field] */
export function tryEdit(change, field) {
  const [error] = attempt(() => editLecture(change, field));
  setRefusal({ error });
  return !error;
}

/** @param {number} index @param {Partial<Scene>} changes @param {string} [field] */
export const editScene = (index, changes, field) =>
  tryEdit(({ scenes }) => ({ scenes: scenes.with(index, { ...scenes[index], ...changes }) }), field);

/** @param {number} from @param {number} to */
export const moveScene = (from, to) =>
  tryEdit(({ scenes }) => ({ scenes: scenes.toSpliced(from, 1).toSpliced(to, 0, scenes[from]) }));

/** @param {number} index */
export const deleteScene = (index) => tryEdit(({ scenes }) => ({ scenes: scenes.toSpliced(index, 1) }));

/** Null, with a refusal, if its grid is too long. @param {Record<string, string | null>} [usual] Parts that the view may outrank. */
async function linkOfView(usual = {}) {
  // The first screen's link names no view, and would take that of the scene before it.
  const parts = { ...pageParts(), view: shownView() };
  const grid = await gridParts(pageGrid());
  if (!grid) setRefusal({ error: linkError({ reason: "lecture-grid" }) });
  return grid && sceneLinkText({ ...grid, ...usual, ...parts });
}

function titleOfView() {
  const { method, status } = pageFrame();
  const phase = status.phase ? controlText().phases[status.phase] : panelText().problem;
  return lectureText().screens[navigation.screen] ?? `${methodText().about[method.id].name}: ${phase}`;
}

/** Says whether it was added. */
export async function addView() {
  const title = titleOfView();
  const link = await linkOfView();
  return link !== null && tryEdit(({ scenes }) => ({ scenes: [...scenes, { link, title, note: "" }] }));
}

/** The scene keeps its words, and the choices that Watch has no control for. @param {number} index */
export async function replaceWithView(index) {
  const old = new Link(chosenLecture().scenes[index].link);
  const link = await linkOfView({ presses: old.get("presses"), code: old.get("code"), both: old.get("both") });
  if (link) editScene(index, { link });
}
