import { growing } from "./growing.js";
import { joining } from "./joining.js";
import { regions } from "./regions.js";

/** @type {import("../index.js").Language} */
export const cpp = {
  comment: "//",
  gap: "\n\n",
  parts: { ...regions, ...joining, ...growing },
  wrap: (body) => `using namespace std;
${body}

// ~wide
int solution(vector<vector<int>> land, int height) {
    return static_cast<int>(leastCost(land, height));
}`,
};
