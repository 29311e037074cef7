// State, and word of its changes.

/**
 * A function that adds a listener, and one that calls them all.
 * @template {unknown[]} [Details=[]]
 * @returns {[(listener: (...details: Details) => unknown) => void, (...details: Details) => void]}
 */
export function signal() {
  /** @type {((...details: Details) => unknown)[]} */
  const listeners = [];
  const call = (/** @type {Details} */ ...details) => {
    for (const listener of listeners) listener(...details);
  };
  return [(listener) => listeners.push(listener), call];
}

/** Whatever owns some state calls `changed` once it has changed it. The page then renders in the next frame. */
export const [onChange, changed] = signal();

/**
 * State for all to read, and the function with which its owner changes it.
 * @template {object} State
 * @param {State} state
 * @returns {[Readonly<State>, (changes: Partial<State>) => void]}
 */
export function store(state) {
  const set = (/** @type {Partial<State>} */ changes) => {
    Object.assign(state, changes);
    changed();
  };
  return [state, set];
}
