// Tells a screen reader where things have come to rest, and not all that they passed on the way.

import { debounce } from "es-toolkit";

/** Longer than the gap between the repeats of a held key. */
const REST_MS = 200;

export class Announcer {
  /** The live region. It must be on the page before it has anything to say. */
  element = Object.assign(document.createElement("p"), { className: "unseen", role: "status" });
  /** @type {unknown[] | null | undefined} */
  #subject;
  #speak = debounce((/** @type {() => string} */ words) => this.element.replaceChildren(words()), REST_MS);

  /** @param {string} testId */
  constructor(testId) {
    this.element.dataset.testid = testId;
  }

  /**
   * Call it in each render. It speaks once a new subject has stayed for a moment, but not of the first that it is given.
   * @param {unknown[] | null} subject Null for silence.
   * @param {() => string} words Asked for only when they are spoken.
   */
  view(subject, words) {
    const before = this.#subject;
    this.#subject = subject;
    const same = subject && before ? subject.every((part, i) => part === before[i]) : subject === before;
    if (same || before === undefined) return this.element;
    this.#speak.cancel();
    this.element.textContent = "";
    if (subject) this.#speak(words);
    return this.element;
  }
}
