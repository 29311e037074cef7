// The part of the tab that runs the learner's program.

import { html } from "lit-html";
import { runText } from "../../i18n/bugs-run.js";
import { checking } from "./checking.js";
import { failureView } from "./data-view.js";
import { editorView } from "./editor-view.js";
import { tripView } from "./trip-view.js";
import { linkedVerdict, verdictView } from "./verdict-view.js";

function introView() {
  const { title, steps, privacy } = runText().intro;
  return html`<section class="card intro">
    <h3>${title}</h3>
    <ol>${steps.map((step) => html`<li>${step}</li>`)}</ol>
    <p class="hint">${privacy}</p>
  </section>`;
}

function progressView() {
  const [text, { progress }] = [runText(), checking];
  const stage = typeof progress === "string" ? progress : progress.stage;
  const counted = typeof progress === "object";
  return html`<section class="card" data-testid="progress" data-stage=${stage}>
    <h2>${text.checking}</h2>
    <p role="status">${text.stages[stage]}</p>
    <progress aria-label=${text.checking} value=${counted ? progress.fraction : 0}></progress>
    <p class="hint">${counted ? text.tried(progress.tried, progress.side) : text.startHint}</p>
  </section>`;
}

function statusView() {
  const { checked, failure, trip, running } = checking;
  if (checked) return verdictView(checked);
  if (failure) return linkedVerdict(failure);
  if (trip) return tripView(trip);
  return running ? progressView() : introView();
}

export function programView() {
  const { hitch, detail, failure } = checking;
  return html`${editorView()}
    <div class="findings">
      ${hitch && html`<p class="notice ${hitch === "cancelled" ? "" : "error"}" role="alert" data-testid="hitch">${runText().hitches[hitch]} ${detail}</p>`}
      ${statusView()} ${failure && failureView(failure)}
    </div>`;
}
