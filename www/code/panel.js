/** @param {import("../views/frame.js").Frame} _frame */
export const codePanel = (_frame) => null;
export function keepLineInView() {}
