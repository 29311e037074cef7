// The card with the sentence for the latest step of the page's run, and the running totals.

import { html } from "lit-html";
/** @import { Frame } from "../../model/replay.js" */
import { controlText } from "../../i18n/controls.js";
import { number } from "../../i18n/language.js";
import { methodText } from "../../i18n/methods.js";
import { panelText } from "../../i18n/panels.js";
import { saveSettings } from "../../model/settings.js";
import { solutionAt } from "../../model/sweep.js";
import { showProofs, workspace } from "../../model/workspace.js";
import { amount, heading, proofSentence, sentence } from "../../ui/player/narration.js";
import { counters, recordingStatus } from "../../ui/player/work.js";
import { menu } from "../../ui/widgets/menu.js";

function toggleProofs() {
  showProofs(!workspace.why);
  saveSettings({ view: "map" });
}

/** @param {Frame} frame */
export function narration(frame) {
  const { status, event, overview, problem, recording, t } = frame;
  const [text, { why, draggedHeight }] = [panelText(), workspace];
  const joining = status.phase && ["join", "rescan", "rewrite", "grow"].includes(status.phase);
  const words = draggedHeight === null ? sentence(frame) : controlText().result(solutionAt(problem, draggedHeight));
  return html`<section class="card narration">
    <h2>${heading(frame)}</h2>
    ${overview.withinJudgeLimits ? null : html`<span class="judge-note" title=${controlText().judgeLimits}>${controlText().outsideJudge}</span>`}
    <p class="sentence" data-testid="narration" data-kind=${event.kind}>${words}</p>
    ${proofSentence(frame)}
    <div class="totals">
      <span>${text.spent} ${amount("total", status.spent)}</span>
      ${joining ? html`<span>${text.ladders(status.ladders, overview.regions - 1)}</span>` : null}
      ${joining && status.phase !== "grow" ? html`<span>${text.groups(status.groups)}</span>` : null}
      ${recording.hasProof(t) ? html`<button type="button" class="link" aria-pressed=${why} @click=${toggleProofs}>${why ? text.hideWhy : text.why}</button>` : null}
      ${status.phase ? menu("work", `${methodText().work} ${number(status.clock)}`, () => counters(frame), "bottom-end") : null}
    </div>
    ${recordingStatus(frame)}
  </section>`;
}
