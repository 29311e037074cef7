// Choosing the problem, and its answer.

function answer() {
  const { replay, draggedHeight } = workspace;
  return amount("answer", (draggedHeight === null ? replay.overview : solutionAt(replay.problem, draggedHeight)).cost);
}

/** @param {PageScreen} screen */
export function toolbar(screen) {
  const [text, hidesAnswer] = [inputText(), screen.hidesAnswer?.() ?? false];
  const examples = () => keysOf(EXAMPLES).map((id) => menuItem(text.exampleNames[id], () => changeGrid(EXAMPLES[id])));
  return html`<div class="toolbar">
    <div class="sources">
      ${button(text.paste, openPasteDialog)} ${randomControl()} ${menu("examples", text.examples, examples)} ${editMenu()}
    </div>
    ${heightControl(hidesAnswer)} ${screen.toolbar?.()}
    <p class="answer">${controlText().minimumCost} ${hidesAnswer ? html`<b>?</b>` : answer()}</p>
  </div>`;
}
