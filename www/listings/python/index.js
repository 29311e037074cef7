import { growing } from "./growing.js";
import { joining } from "./joining.js";
import { regions } from "./regions.js";

/** @type {import("../index.js").Language} */
export const python = {
  comment: "#",
  gap: "\n\n\n",
  parts: { ...regions, ...joining, ...growing },
  wrap: (body) => `\n${body}`,
};
