import { methods } from "#core";
import { methodText } from "../text/methods.js";
import { choice } from "./menu.js";

/** @param {string} label @param {string} value @param {(method: string) => void} choose */
export const methodChoice = (label, value, choose) =>
  choice({ label, values: methods(), value, name: (id) => methodText().about[id].name, choose });
