// What the cards' exercises are made of.

/** @import { Stride } from "#core" */
/** @import { Pointer, Spot } from "../state.js" */
/** @import { Frame } from "../views/frame.js" */
/** @import { LessonRun } from "./runs.js" */
import { html } from "lit-html";
import { Board } from "../board/board.js";
import { drawFocus, drawPointer, drawVerdict } from "../board/focus.js";
import { drawGridLines, drawHeights, drawNames, drawOutlines } from "../board/terrain.js";
import { elapsedSeconds } from "../playback.js";
import { state, update } from "../state.js";
import { sentence, spokenStep } from "../views/narration.js";
import { playerButtons } from "../views/transport.js";

/**
 * @typedef {object} Scene What an exercise shows now.
 * @property {unknown} board
 * @property {boolean} solved
 * @property {unknown} task
 * @property {unknown} [controls]
 * @property {unknown} [reply] To the learner's latest move.
 * @property {boolean} [wrong] Whether that move was a mistake.
 * @property {unknown} [extra] Cards below the task's.
 */

/**
 * @typedef {object} Exercise
 * @property {() => Scene} scene
 * @property {(now: number) => void} draw
 * @property {Reel} [reel] The steps that may be played now.
 * @property {(cell: Spot, neighbour?: Spot) => void} [pick] A click or a tap on the stage.
 * @property {(event: KeyboardEvent) => void} [press] A key, anywhere on the page.
 * @property {() => void} [free]
 */

export const BOARD_ID = "lesson-board";

/** The map without the costs and the queue, which would give answers away. */
export const BARE_LAYERS = [drawGridLines, drawOutlines, drawFocus, drawHeights, drawNames, drawVerdict, drawPointer];

/** The board that most cards share. Its `click` goes to the open exercise. */
export const stage = new Board({ testId: BOARD_ID });

/**
 * A button for each answer. One that is spent stays, so that the keyboard keeps its place.
 * @template T
 * @param {T[]} answers
 * @param {(answer: T) => { label: unknown, mark?: "right" | "wrong" | false, pointer?: Pointer }} describe
 * @param {(answer: T) => void} choose
 */
export function choices(answers, describe, choose) {
  const button = (/** @type {T} */ answer) => {
    const { label, mark, pointer = {} } = describe(answer);
    const [point, leave] = [() => update({ pointer }), () => update({ pointer: {} })];
    const click = () => {
      choose(answer);
      leave();
    };
    return html`<button type="button" data-mark=${mark || ""} @click=${click} @pointerenter=${point} @focus=${point} @pointerleave=${leave} @blur=${leave}>
      ${label}${mark ? html`<span class="lesson-mark">${mark === "right" ? "✓" : "✕"}</span>` : null}
    </button>`;
  };
  return html`<div class="lesson-choices" role="group" aria-labelledby="lesson-task">${answers.map(button)}</div>`;
}

/** One question with one right answer, which may be tried until it is found. @template T */
export class Question {
  /** @type {T[]} */
  tried = [];
  #right;

  /** @param {T} right */
  constructor(right) {
    this.#right = right;
  }

  get solved() {
    return this.latest === this.#right;
  }

  get latest() {
    return this.tried.at(-1);
  }

  get wrong() {
    return this.tried.length > 0 && !this.solved;
  }

  /** @param {T} answer */
  answer(answer) {
    if (!this.solved) this.tried.push(answer);
    update();
  }

  /** @param {T[]} answers @param {(answer: T) => unknown} label @param {(answer: T) => Pointer} [pointer] */
  view(answers, label, pointer) {
    return choices(
      answers,
      (answer) => ({
        label: label(answer),
        mark: this.tried.includes(answer) && (answer === this.#right ? "right" : "wrong"),
        pointer: pointer?.(answer),
      }),
      (answer) => this.answer(answer),
    );
  }
}

/** A stretch of a run that the learner can step through and play. It is the tab's `Player`. */
export class Reel {
  #due = 0;

  /** @param {LessonRun} run @param {{ from: number, to: number, stride: Stride, rate: number }} span `rate` is in stops a second. */
  constructor(run, span) {
    this.run = run;
    this.span = span;
    this.t = span.from;
  }

  /** @param {number} t @param {boolean} [playing] */
  #seek(t, playing = false) {
    this.t = Math.min(Math.max(t, this.span.from), this.span.to);
    update({ playing: playing && this.t < this.span.to });
  }

  /** @param {number} stops @param {boolean} [playing] */
  stepBy = (stops, playing = false) => this.#seek(this.run.recording.advance(this.t, this.span.stride, stops), playing);
  first = () => this.#seek(0);
  last = () => this.#seek(Infinity);
  toggle = () => {
    this.#due = 1;
    this.#seek(this.t === this.span.to ? 0 : this.t, !state.playing);
  };

  /** @param {number} now */
  tick(now) {
    this.#due += elapsedSeconds(now) * this.span.rate;
    if (!state.playing) return;
    this.stepBy(Math.floor(this.#due), true);
    this.#due %= 1;
  }

  /** @param {Frame} frame */
  view(frame) {
    return html`<section class="card lesson-reel">
      ${playerButtons(this)}
      <p data-testid="lesson-step" data-kind=${frame.event.kind}>${sentence(frame)}</p>
      ${spokenStep(frame, "lesson-step")}
    </section>`;
  }
}
