// The wrong ladders beside the right ones, a ladder at a time.

/** @import { Counterexample, Payment, Problem } from "#core" */
/** @import { Layer } from "../board/board.js" */
/** @import { Frame } from "../views/frame.js" */
import { html } from "lit-html";
import { overview } from "#core";
import { Board } from "../board/board.js";
import { drawSpans } from "../board/ladders.js";
import { clamp } from "../board/pen.js";
import { drawGridLines, drawHeights, drawOutlines } from "../board/terrain.js";
import { Recorder } from "../recorder.js";
import { ALL_SPEED_UPS } from "../state.js";
import { bugText } from "../text/bugs.js";
import { number } from "../text/language.js";
import { panelText } from "../text/panels.js";
import { frameOf } from "../views/frame.js";
import { iconButton } from "../views/icons.js";
import { bugs, change } from "./hunt.js";

/** Below this scale a ladder is drawn without its cost. */
const LEAST_SCALE = 32;

const boards = ["wrong", "right"].map((side) => new Board({ testId: `board-${side}` }));

/** @type {Frame | undefined} */
let ground;

export function freeGround() {
  ground?.recorder.free();
  ground = undefined;
}

/** The grid with its true regions, and no ladder yet. @param {Problem} problem */
function groundOf(problem) {
  if (ground?.problem === problem) return ground;
  freeGround();
  const recorder = new Recorder(problem, "kruskal", ALL_SPEED_UPS);
  const { recording } = recorder;
  // A counterexample is a few cells, so there is no need for slices.
  while (!recording.complete) recording.record(1000);
  ground = frameOf({ problem, overview: overview(problem), recorder, recording }, recording.phases()[1].start);
  return ground;
}

/** @param {Payment[]} payments */
export const totalOf = (payments) => payments.at(-1)?.total ?? 0;

/** @param {Counterexample} example */
const stepsOf = ({ wrong, right }) => Math.max(wrong.length, right.length);

/** @param {Counterexample} example */
export const showParting = ({ shared }) => change({ step: shared + 1, focus: ".parting" });

/** @param {number} ladders */
export function stepBy(ladders) {
  const example = bugs.open?.example;
  if (example && bugs.step !== null) change({ step: clamp(bugs.step + ladders, 0, stepsOf(example)) });
}

/** A move that wraps round a row is drawn leaving one edge and entering the other. @param {Payment} payment @param {number} cols */
function spansOf({ from, to, cost }, cols) {
  const [a, b] = [from, to].map((cell) => ({ row: Math.floor(cell / cols), col: cell % cols }));
  if (a.row === b.row || a.col === b.col) return [{ from: a, to: b, cost }];
  return [
    { from: a, to: { ...a, col: cols }, cost },
    { from: { ...b, col: -1 }, to: b, cost },
  ];
}

/** @param {Payment[]} payments @param {number} parting The index of the one to pick out. @param {"refused" | "pointed"} accent @returns {Layer} */
const laddersOf =
  (payments, parting, accent) =>
  (pen, { problem }) => {
    const draw = (/** @type {Payment[]} */ some, /** @type {string} */ colour) => {
      const spans = some.flatMap((payment) => spansOf(payment, problem.cols));
      drawSpans(pen, spans, Math.max(pen.size, LEAST_SCALE), { colour, fill: colour, ink: pen.theme.paper });
    };
    draw(payments, pen.theme.ladder);
    draw(payments.slice(parting, parting + 1), pen.theme[accent]);
  };

/** @param {Counterexample} example @param {number} step */
function sentence({ shared, flaw }, step) {
  const text = bugText();
  if (step <= shared) return text.agree;
  return step === shared + 1 ? `${text.after(shared)} ${text.flaws[flaw]}` : text.parted(shared + 1);
}

/** @param {Counterexample} example @param {number} step */
export function partingView(example, step) {
  const text = bugText();
  const side = (/** @type {Payment[]} */ payments, /** @type {number} */ index) => html`<div>
    <p class="parting-side"><b class=${index === 0 ? "wrong" : "right"}>${text.sides[index]}</b> <span class="whole">${panelText().spent} <b data-testid="spent">${number(totalOf(payments.slice(0, step)))}</b></span></p>
    ${boards[index].view(groundOf(example.problem))}
  </div>`;
  return html`<div class="parting" tabindex="-1">
    ${[example.wrong, example.right].map(side)}
    <div class="parting-foot">
      <div>
        ${iconButton("back", text.previous, () => stepBy(-1))}
        <span class="whole">${text.step(step, stepsOf(example))}</span>
        ${iconButton("next", text.next, () => stepBy(1))}
      </div>
      <p aria-live="polite" data-testid="parting">${sentence(example, step)}</p>
    </div>
  </div>`;
}

/** @param {number} now */
export function drawParting(now) {
  const [example, step] = [bugs.open?.example, bugs.step];
  if (!example || step === null) return;
  for (const [index, payments] of [example.wrong, example.right].entries()) {
    const ladders = laddersOf(payments.slice(0, step), example.shared, index === 0 ? "refused" : "pointed");
    boards[index].draw(groundOf(example.problem), now, { layers: [drawGridLines, drawOutlines, drawHeights, ladders] });
  }
}
