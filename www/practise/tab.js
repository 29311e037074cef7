import { html } from "lit-html";
import { EXAMPLES } from "../examples.js";
import { Builder } from "./builder.js";

const builder = new Builder({ testId: "practice-board" });

/** @type {import("../tabs.js").Tab} */
export const practiseTab = {
  label: () => "practise",
  view() {
    if (!builder.verdict) builder.load(EXAMPLES.teaching);
    return html`<main>${builder.boardView()}<div class="side"><section class="card narration">${builder.verdictView()}</section></div></main>`;
  },
  draw: (_, now) => builder.draw(now),
};
