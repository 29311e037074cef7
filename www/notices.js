import { update } from "./state.js";
import { explain } from "./text/faults.js";

/** @param {unknown} error */
export const showError = (error) => update({ notice: { level: "error", text: () => explain(error) } });

/** Runs an action that the core may refuse, and shows the cause if it does. @param {() => void} action */
export function reportErrors(action) {
  try {
    action();
  } catch (error) {
    showError(error);
  }
}
