// Place ladders freely until every cell can be reached.

const sheet = new Sheet(BOARD_ID);

/** @returns {Exercise} */
export function build() {
  const builder = new Builder(TERRAIN);
  return {
    board: sheet.board,
    // Taking a ladder away to try for less does not undo the task.
    solved: () => builder.hasConnected,
    scene: () => ({
      board: sheet.view(builder.picture),
      task: lessonText().build.task,
      controls: html`<div>${builder.verdictView()}</div>`,
    }),
    free: () => builder.free(),
  };
}
