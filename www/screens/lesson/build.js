// Place ladders freely until every cell can be reached.

/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { Builder } from "../practise/builder.js";
import { lessonText } from "../text/lesson.js";
import { BOARD_ID } from "./parts.js";
import { problem } from "./runs.js";

const builder = new Builder({ testId: BOARD_ID });

/** @returns {Exercise} */
export function build() {
  builder.load(problem);
  let solved = false;
  return {
    scene() {
      const text = lessonText().build;
      // Taking a ladder away to try for less does not undo the task.
      solved ||= builder.verdict?.groups === 1;
      return {
        board: builder.boardView(),
        solved,
        task: text.task,
        controls: html`<div>${builder.verdictView()}</div>`,
      };
    },
    draw: (now) => builder.draw(now),
    free: () => builder.free(),
  };
}
