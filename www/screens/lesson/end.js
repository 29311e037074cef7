// The finished terrain, the method in three lines, and where to go next.

/** @returns {Exercise} */
export function end() {
  const [run, view] = [lessonRun("kruskal"), makeReliefView()];
  return {
    solved: () => false,
    scene: () => ({
      board: stage.view({ frame: run.frame(run.recording.steps), view, layers: [] }, boardTools(stage, view)),
      task: null,
      controls: html`<ol class="lesson-recipe">${lessonText().end.recipe.map((line) => html`<li>${line}</li>`)}</ol>`,
      reply: lessonText().end.next,
    }),
  };
}
