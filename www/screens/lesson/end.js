// The finished terrain, the method in three lines, and where to go next.

/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { makeReliefView } from "../board/relief.js";
import { lessonText } from "../text/lesson.js";
import { stage } from "./parts.js";
import { LessonRun } from "./runs.js";
import { reliefStage, viewpoint } from "./walk.js";

/** @returns {Exercise} */
export function end() {
  const run = new LessonRun("kruskal");
  const view = makeReliefView(viewpoint);
  const frame = () => run.frame(run.recording.steps);
  return {
    scene: () => ({
      board: reliefStage(frame(), view),
      solved: false,
      task: null,
      controls: html`<ol class="lesson-recipe">${lessonText().end.recipe.map((line) => html`<li>${line}</li>`)}</ol>`,
      reply: lessonText().end.next,
    }),
    draw: (now) => stage.draw(frame(), now, { view, layers: [] }),
  };
}
