/** @type {import("../tabs.js").Tab} */
export const practiseTab = { label: () => "practise", view: () => null, draw() {} };
