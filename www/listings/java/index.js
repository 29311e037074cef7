import { growing } from "./growing.js";
import { joining } from "./joining.js";
import { regions } from "./regions.js";

/** @type {import("../index.js").Language} */
export const java = {
  comment: "//",
  gap: "\n\n",
  parts: { ...regions, ...joining, ...growing },
  wrap: (body) => `import java.util.*;\n\nclass Solution {\n${body.replace(/^(?=.)/gm, "    ")}\n}`,
};
