// The round trip: the file to take away, and the field for its output.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
/** @import { Trip } from "../../features/runner/trip.js" */
/** @import { FieldEvent } from "../../ui/widgets/fields.js" */
import { download } from "../../features/share/download.js";
import { runText } from "../../i18n/bugs-run.js";
import { button } from "../../ui/widgets/buttons.js";
import { copyButton } from "../../ui/widgets/copy.js";
import { checking, typeOutput } from "./checking.js";

/** @param {Trip} trip */
export function tripView({ language, fileName, text: file }) {
  const text = runText().trip;
  const save = () => download(new Blob([file], { type: "text/plain" }), fileName);
  return html`<section class="card trip" data-testid="round-trip">
    <h2>${text.title}</h2>
    <p>${text.why[language]}</p>
    <ol>
      <li>
        <label for="trip-file">${text.take}</label>
        <div class="trip-file">
          <textarea id="trip-file" data-testid="trip-file" rows="3" wrap="off" readonly .value=${file}></textarea>
          ${copyButton(file, text.copy)} ${button(text.save(fileName), save)}
        </div>
      </li>
      <li>${text.run} <code>${COMMANDS[language](fileName)}</code></li>
      <li>
        <label for="trip-output">${text.bring}</label>
        <textarea id="trip-output" data-testid="trip-output" rows="3" spellcheck="false" .value=${live(checking.output)} @input=${(/** @type {FieldEvent} */ { target }) => typeOutput(target.value)}></textarea>
      </li>
    </ol>
  </section>`;
}

/** @type {Record<Trip["language"], (fileName: string) => string>} */
const COMMANDS = {
  python: (name) => `python3 ${name}`,
  java: (name) => `java ${name}`,
  cpp: (name) => `g++ -O2 ${name} -o check && ./check`,
};
