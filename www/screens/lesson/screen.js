// The guided lesson: one card at a time beside its board.

/** @import { Exercise } from "./parts.js" */
import { html } from "lit-html";
import { keepFocusedRowsInView } from "../panels/panel.js";
import { state, update } from "../state.js";
import { openTab } from "../tabs.js";
import { lessonText } from "../text/lesson.js";
import { icon } from "../views/icons.js";
import { build } from "./build.js";
import { cheapest, prim } from "./edges.js";
import { end } from "./end.js";
import { find } from "./find.js";
import { cycle, graph } from "./graph.js";
import { lessonLabel } from "./offer.js";
import { stage } from "./parts.js";
import { progress, saveProgress } from "./progress.js";
import { regions } from "./regions.js";
import { rescan } from "./rescan.js";
import { freeRuns } from "./runs.js";
import { walk } from "./walk.js";

const CARDS = { walk, regions, build, graph, cheapest, cycle, find, prim, rescan, end };

/** @typedef {keyof typeof CARDS} CardId */

const IDS = /** @type {CardId[]} */ (Object.keys(CARDS));

/** It outlives a visit to another tab, so nothing half done is lost. @type {{ id: CardId, exercise: Exercise } | undefined} */
let current;
/** Whether the learner has just turned to this card, and should be taken to its top. */
let turned = false;
/** The latest mistake or moral that was scrolled to. On a phone it may be below the screen. */
let revealed = "";

/** @param {CardId} id */
function open(id) {
  current?.exercise.free?.();
  freeRuns();
  stage.camera.showAll();
  current = { id, exercise: CARDS[id]() };
  saveProgress({ card: id });
  update({ playing: false, pointer: {} });
  return current;
}

const card = () => current ?? open(IDS.find((id) => id === progress.card) ?? IDS[0]);

/** @param {CardId} id */
function turnTo(id) {
  open(id);
  turned = true;
}

function startAgain() {
  saveProgress({ done: [] });
  turnTo(IDS[0]);
}

stage.canvas.addEventListener("click", (event) => {
  const [cell, neighbour] = stage.cellsAt(event);
  if (cell) current?.exercise.pick?.(cell, neighbour);
});
addEventListener("keydown", (event) => {
  const plain = !(event.altKey || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]"));
  if (state.tab === "lesson" && plain) current?.exercise.press?.(event);
});

/** @param {CardId} id @param {boolean} solved */
function footer(id, solved) {
  const text = lessonText();
  const at = IDS.indexOf(id);
  const dot = (/** @type {CardId} */ other, /** @type {number} */ i) => {
    const done = progress.done.includes(other);
    const label = `${i + 1}. ${text[other].title}${done ? ` (${text.done})` : ""}`;
    return html`<button type="button" aria-label=${label} title=${label} aria-current=${other === id ? "step" : "false"} ?data-done=${done} @click=${() => turnTo(other)}></button>`;
  };
  const passed = solved || progress.done.includes(id);
  const onward =
    id === "end"
      ? html`<button type="button" @click=${startAgain}>${text.startAgain}</button>
        <button type="button" class="primary" @click=${() => openTab("practise")}>${text.practise} ${icon("next")}</button>`
      : html`<button type="button" class=${passed ? "primary" : ""} @click=${() => turnTo(IDS[at + 1])}>${passed ? text.onward : text.skip} ${icon("next")}</button>`;
  return html`<footer class="transport lesson-footer">
    <div class="lesson-dots" role="group" aria-label=${text.cards}>${IDS.map(dot)}</div>
    ${at > 0 && id !== "end" ? html`<button type="button" @click=${() => turnTo(IDS[at - 1])}>${icon("back")} ${text.previous}</button>` : null}
    ${onward}
  </footer>`;
}

function view() {
  const { id, exercise } = card();
  const { board, solved, task, controls, reply, wrong, extra } = exercise.scene();
  const text = lessonText();
  const { title, intro, moral } = text[id];
  if (solved && !progress.done.includes(id)) saveProgress({ done: [...progress.done, id] });
  return html`<main class="lesson" data-card=${id} data-solved=${solved}>
      <section class="card lesson-head">
        <h2 tabindex="-1"><small>${text.name} · ${IDS.indexOf(id) + 1}/${IDS.length}</small> ${title}</h2>
        <p>${intro}</p>
        ${task && html`<p id="lesson-task"><span aria-hidden="true">${solved ? "✓" : icon("next")}</span><span>${task}</span></p>`}
      </section>
      ${board}
      <div class="side">
        <section class="card lesson-work">
          ${controls}
          <div role="status">
            <p data-testid="lesson-reply" ?data-said=${Boolean(reply)} ?data-wrong=${wrong}>${reply || null}</p>
            ${solved ? html`<p class="lesson-moral">${moral}</p>` : null}
          </div>
        </section>
        ${extra}
      </div>
    </main>
    ${footer(id, solved)}`;
}

function revealReply() {
  const reply = document.querySelector(".lesson-work :is([data-wrong], .lesson-moral)");
  const words = reply?.textContent ?? "";
  if (words !== revealed) reply?.parentElement?.scrollIntoView({ block: "nearest" });
  revealed = words;
}

/** @type {import("../tabs.js").Tab} */
export const lessonTab = {
  label: lessonLabel,
  aside: true,
  ownGrid: true,
  view,
  tick: (now) => card().exercise.reel?.tick(now),
  draw(_, now) {
    card().exercise.draw(now);
    keepFocusedRowsInView();
    revealReply();
    if (!turned) return;
    turned = false;
    /** @type {HTMLElement | null} */ (document.querySelector(".lesson-head h2"))?.focus();
    scrollTo(0, 0);
  },
  get player() {
    return card().exercise.reel;
  },
};
