/** @type {import("../tabs.js").Tab} */
export const lessonTab = { label: () => "lesson", view: () => null, draw() {} };
