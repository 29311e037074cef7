/** @type {import("../tabs.js").Tab} */
export const presentTab = { label: () => "", unlisted: true, view: () => null, draw() {} };
