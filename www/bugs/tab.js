/** @type {import("../tabs.js").Tab} */
export const bugsTab = { label: () => "bugs", view: () => null, draw() {} };
