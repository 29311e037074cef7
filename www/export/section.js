/** @param {import("../views/frame.js").Frame} _frame */
export const exportSection = (_frame) => null;
