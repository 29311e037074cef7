/**
 * Keeps what `make` gave for the latest arguments. The value before it is freed, if it has a `free` method.
 * @template {unknown[]} Inputs
 * @template Value
 * @param {(...inputs: Inputs) => Value} make
 */
export function latest(make) {
  /** @type {{ inputs: Inputs, value: Value } | undefined} */
  let kept;
  const clear = () => {
    /** @type {{ free?: () => void } | undefined} */ (kept?.value)?.free?.();
    kept = undefined;
  };
  const get = (/** @type {Inputs} */ ...inputs) => {
    if (!kept?.inputs.every((input, i) => input === inputs[i])) {
      clear();
      kept = { inputs, value: make(...inputs) };
    }
    return kept.value;
  };
  return Object.assign(get, { clear });
}
