import { growing } from "./growing.js";
import { joining } from "./joining.js";
import { regions } from "./regions.js";

/** @type {import("../index.js").Language} */
export const javascript = {
  comment: "//",
  gap: "\n\n",
  parts: { ...regions, ...joining, ...growing },
};
