// The card with the learner's program.

import { html } from "lit-html";
/** @import { Editor, Mark } from "../../features/runner/editor.js" */
import { loadEditor } from "../../features/runner/parts.js";
import { runText } from "../../i18n/bugs-run.js";
import { PROGRAM_LANGUAGES } from "../../model/program/language.js";
import { store } from "../../model/store.js";
import { afterRender } from "../../ui/after-render.js";
import { choice } from "../../ui/widgets/fields.js";
import { icon } from "../../ui/widgets/icons.js";
import { cancelCheck, checking, runProgram } from "./checking.js";
import { chooseLanguage, LANGUAGE_IDS, programLanguage, source, typeProgram } from "./source.js";
import { faultStep, stepping } from "./stepping.js";
import { valuesOnLine } from "./values.js";

const [editing, setEditing] = store({ editor: /** @type {Editor | undefined} */ (undefined) });

export async function openEditor() {
  const { Editor } = await loadEditor();
  if (!editing.editor) setEditing({ editor: new Editor({ onType: typeProgram, onRun: runProgram }) });
}

/** After an edit, the lines are no longer those that were run. @returns {Mark | undefined} */
function markedLine() {
  if (source.text !== checking.checkedText) return undefined;
  const { followed, step } = stepping;
  const line = followed ? followed.trace.lines[step] : checking.checked?.report.line;
  if (!line) return undefined;
  const values = followed ? valuesOnLine(followed.trace, source.text.split("\n")[line - 1] ?? "") : "";
  return { line, values, faulty: !followed || step === faultStep() };
}

export function editorView() {
  const [text, language, { editor }] = [runText(), programLanguage(), editing];
  const shown = { text: source.text, language, label: text.program, hint: text.pasteHere, mark: markedLine() };
  afterRender(() => editor?.show(shown));
  const choices = language ? LANGUAGE_IDS : [null, ...LANGUAGE_IDS];
  // One button, so that it keeps the focus as its job changes.
  const busy = checking.running !== null && !checking.checked;
  const label = busy ? text.cancel : html`${icon("play")} ${checking.checked ? text.runAgain : text.run}`;
  return html`<section class="card program">
    <div class="program-head">
      <h2>${text.program}</h2>
      ${choice(text.language, choices, language ?? null, (id) => (id ? PROGRAM_LANGUAGES[id].name : text.anyLanguage), chooseLanguage)}
      <button type="button" class=${busy ? "" : "primary"} data-testid=${busy ? "cancel-program" : "run-program"} @click=${busy ? cancelCheck : runProgram}>${label}</button>
    </div>
    <div class="program-text" data-testid="editor">${editor?.element}</div>
  </section>`;
}
