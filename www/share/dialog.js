import { exportSection } from "../export/section.js";

/** @param {import("../views/frame.js").Frame} frame */
export const shareControl = (frame) => exportSection(frame);
