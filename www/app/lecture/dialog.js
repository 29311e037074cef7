// The dialog in which a lecture is built, and from which it is given, sent or printed.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
/** @import { Lecture } from "../../model/lecture/lecture.js" */
/** @import { FieldEvent } from "../../ui/widgets/fields.js" */
import { copyField } from "../../features/share/copy-field.js";
import { linkTo, onlyHere } from "../../features/share/dialog.js";
import { action, jobProgress } from "../../features/share/export/job-view.js";
import { savePage } from "../../features/share/offline.js";
import { explain } from "../../i18n/faults.js";
import { inputText } from "../../i18n/input.js";
import { language } from "../../i18n/language.js";
import { lectureText } from "../../i18n/lecture.js";
import { shareText } from "../../i18n/share.js";
import { latest } from "../../model/latest.js";
import { LECTURE_LIMITS } from "../../model/lecture/lecture.js";
import { travellingParts } from "../../model/lecture/link.js";
import { editingLink } from "../../model/lecture/scene.js";
import * as shelf from "../../model/lecture/shelf.js";
import { keepForBack } from "../../model/navigation.js";
import { showError, showNotice } from "../../model/notice.js";
import { store } from "../../model/store.js";
import { button } from "../../ui/widgets/buttons.js";
import { Dialog } from "../../ui/widgets/dialog.js";
import { choice, isTextField } from "../../ui/widgets/fields.js";
import { travelAsked } from "../../ui/widgets/keyboard.js";
import { openLink } from "../links.js";
import { addView, forgetRefusal, refusal, tryEdit } from "./editing.js";
import { giveLecture } from "./giving.js";
import { focusInScene, sceneRow } from "./scene-row.js";
import { isPrinting, printSlides, stopPrinting } from "./slides.js";

const dialog = new Dialog("lecture");
dialog.element.addEventListener("close", stopPrinting);
// Here the keys undo a change to the lecture, and not to the grid behind it.
dialog.element.addEventListener("keydown", (event) => {
  const way = travelAsked(event);
  if (!way || isTextField(event.target)) return;
  event.preventDefault();
  revisit(way);
});

/** @param {"undo" | "redo"} way */
function revisit(way) {
  forgetRefusal();
  shelf.revisit(way);
}

/** @param {string} [id] The lecture to show, if not the last chosen. */
export function openLectureDialog(id) {
  if (id) shelf.chooseLecture(id);
  forgetRefusal();
  dialog.open("select");
}

/** Adds the view with no dialog in the way, so that the teacher can go straight on to the next. */
export async function addViewAndTell() {
  if (!(await addView())) return showError(refusal.error);
  const { title, scenes } = shelf.chosenLecture();
  const edit = () => {
    showNotice(null);
    openLectureDialog();
    focusInScene(scenes.length - 1, "input");
  };
  const warning = () => (shelf.isUnsaved() ? ` ${lectureText().unsaved}` : "");
  const text = () => lectureText().added(scenes.length, title) + warning();
  showNotice({ level: "note", text, action: { label: () => lectureText().myLectures, run: edit } });
}

/** @type {import("./scene-row.js").Exits} */
const EXITS = {
  open(index) {
    dialog.close();
    keepForBack();
    openLink(editingLink(shelf.chosenLecture().scenes[index]));
  },
  present(index) {
    dialog.close();
    giveLecture(index);
  },
};

/** @param {string} id */
function nameOf(id) {
  const text = lectureText();
  const title = shelf.lectureNamed(id)?.title.trim() || text.untitled;
  if (id === shelf.BLANK) return text.blank;
  if (id === shelf.READY) return text.readyNamed(title);
  return id === shelf.LINKED ? text.linkedNamed(title) : title;
}

/** @param {Lecture} lecture */
function lectureHead({ title }) {
  const text = lectureText();
  const id = shelf.chosenId();
  const choose = (/** @type {string} */ other) => openLectureDialog(other);
  const rename = (/** @type {FieldEvent} */ { target }) => tryEdit(() => ({ title: target.value }), "title");
  const copyHint = html`<p class="hint">${text.copyOnEdit} ${button(text.keep, () => tryEdit(() => ({})), "link")}</p>`;
  return html`<div class="export-row lecture-choice">
      ${choice(text.which, shelf.lectureIds(), id, nameOf, choose)}
      <input type="text" aria-label=${text.title} title=${text.title} .value=${live(title)} @input=${rename} />
      ${shelf.isKept(id) ? button(text.deleteLecture, shelf.deleteLecture, "link") : null}
    </div>
    ${id === shelf.READY || id === shelf.LINKED ? copyHint : null}`;
}

/** @param {Lecture} lecture */
function editingTools({ scenes }) {
  const text = lectureText();
  const add = async () => (await addView()) && focusInScene(scenes.length, "input");
  const revisitButton = (/** @type {"undo" | "redo"} */ way) =>
    html`<button type="button" class=${way} aria-disabled=${!shelf.canRevisit(way)} @click=${() => revisit(way)}>${inputText()[way]}</button>`;
  return html`<div class="export-row">
    ${button(text.addView, add)} ${revisitButton("undo")} ${revisitButton("redo")}
    <span class="hint">${text.count(scenes.length, LECTURE_LIMITS.scenes)}</span>
  </div>`;
}

/** Packing takes a moment, and a link must be ready for the click that copies it. */
const linkOf = latest((/** @type {Lecture | string} */ _lecture, /** @type {string} */ lang) => {
  const [packing, setPacking] = store({ link: "" });
  travellingParts().then((parts) => setPacking({ link: linkTo({ ...parts, lang }) }));
  return packing;
});

/** @param {Lecture} lecture */
function outlets(lecture) {
  const text = lectureText();
  const { link } = linkOf(shelf.chosenId() === shelf.READY ? shelf.READY : lecture, language());
  const save = async () => savePage({ ...(await travellingParts()), lang: language() }, "terrain-ladders-lecture.html");
  return html`<div class="export-row">
      ${action(text.present, () => EXITS.present(0))} ${button(text.print, () => printSlides(lecture))}
      ${button(text.save, save)} ${copyField(text.link, link, text.copyLink, 1)}
    </div>
    ${onlyHere() ? html`<p class="hint">${shareText().onlyHere}</p>` : null}`;
}

function contents() {
  const text = lectureText();
  const lecture = shelf.chosenLecture();
  const { scenes } = lecture;
  const rows = scenes.map((_, index) => sceneRow(scenes, index, EXITS));
  // Printing opens each scene on the page, so nothing else may happen meanwhile.
  return html`${dialog.head(text.lecture)}
    <section class="lecture-body" ?inert=${isPrinting()}>
      ${lectureHead(lecture)}
      ${scenes.length > 0 ? html`<ol class="scenes" aria-label=${text.scenes}>${rows}</ol>` : html`<p>${text.empty}</p>`}
    </section>
    <section class="export" ?inert=${isPrinting()}>
      ${refusal.error ? html`<p class="notice error" role="alert">${explain(refusal.error)}</p>` : null}
      ${shelf.isUnsaved() ? html`<p class="notice" role="status">${text.unsaved}</p>` : null}
      ${editingTools(lecture)} ${scenes.length > 0 ? outlets(lecture) : null}
    </section>
    ${jobProgress()}`;
}

export const lectureDialog = () => dialog.view(contents);
