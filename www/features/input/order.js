// A new grid on its way to the page. A large one is prepared in a worker, so that the page goes on responding and a
// newer one can end it at once.

/** @import { Order, Prepared } from "./prepare.js" */
import workerScript from "#worker";
import { compiledCore } from "../library/load-core.js";
import { seek } from "../playback.js";
import { keepOverview } from "../run.js";
import { state, update } from "../state.js";
import { inputText } from "../text/input.js";
import { prepare } from "./prepare.js";

/** Any grid that the judge could set is quicker to prepare at once. */
const LONG_TEXT = 700_000;
const MANY_CELLS = 200_000;

/** @typedef {{ accept: (prepared: Prepared) => void, refuse: (error: unknown) => void }} Receiver */

/** @type {Worker | undefined} */
let worker;
/** @type {string | undefined} */
let scriptAddress;

/** @type {import("../state.js").Notice} */
const WAITING = {
  level: "note",
  busy: true,
  text: () => inputText().preparing,
  action: { label: () => inputText().cancel, run: cancelArrival },
};

export function cancelArrival() {
  worker?.terminate();
  worker = undefined;
  update({ arriving: false, notice: state.notice === WAITING ? null : state.notice });
}

/** @param {() => Prepared} get @param {Receiver} receiver */
function deliver(get, { accept, refuse }) {
  try {
    const prepared = get();
    keepOverview(prepared.problem, prepared.overview);
    accept(prepared);
  } catch (error) {
    refuse(error);
  }
}

/** @param {Order | null} order */
function startWorker(order) {
  const module = compiledCore();
  scriptAddress ??= URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  const started = new Worker(scriptAddress);
  started.postMessage({ module, order });
  return started;
}

/** Browsers optimise code only once it has run for a while, and a worker shares its code with the page. */
export function warmUp() {
  try {
    startWorker(null).onerror = (event) => event.preventDefault();
  } catch {
    // The first paste then takes a little longer.
  }
}

/** @param {Order} order @param {Receiver} receiver */
function orderFromWorker(order, receiver) {
  const own = startWorker(order);
  const wasAtEnd = state.target === Infinity;
  /** @param {() => Prepared} get */
  const finish = (get) => {
    if (worker !== own) return;
    const endWasAskedFor = !wasAtEnd && state.target === Infinity;
    cancelArrival();
    deliver(get, receiver);
    if (endWasAskedFor) seek(Infinity);
  };
  own.onmessage = ({ data: { prepared, message, details } }) =>
    finish(() => {
      if (prepared) return prepared;
      throw Object.assign(new Error(message), details);
    });
  for (const failure of ["error", "messageerror"]) {
    own.addEventListener(failure, (event) => {
      event.preventDefault();
      finish(() => prepare(order));
    });
  }
  worker = own;
  update({ arriving: true, notice: WAITING });
}

/** Where a host or a browser allows no worker, the page does the work itself. @param {Order} order @param {Receiver} receiver */
export function orderGrid(order, receiver) {
  cancelArrival();
  const isLarge = "text" in order ? order.text.length > LONG_TEXT : order.recipe.rows * order.recipe.cols > MANY_CELLS;
  try {
    if (isLarge) return orderFromWorker(order, receiver);
  } catch {
    cancelArrival();
  }
  deliver(() => prepare(order), receiver);
}
