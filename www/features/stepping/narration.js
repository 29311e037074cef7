// The card with the sentence for the latest step of the page's run, and the running totals.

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
