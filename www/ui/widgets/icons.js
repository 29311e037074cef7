// Drawn rather than typed, because fonts differ in which symbols they have.

import { html } from "lit-html";

const PATHS = {
  first: "M3.5 3.5v9M13 8H6.5m3-3.5L6 8l3.5 3.5",
  last: "M12.5 3.5v9M3 8h6.5m-3-3.5L10 8l-3.5 3.5",
  back: "M13 8H3.5m4-4-4 4 4 4",
  next: "M3 8h9.5m-4-4 4 4-4 4",
  play: "M4.5 3v10l8.5-5z",
  pause: "M4.5 3.5h1.5v9H4.5zm5.5 0h1.5v9H10z",
  plus: "M3.5 8h9M8 3.5v9",
  minus: "M3.5 8h9",
  fit: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  map: "M2.5 2.5h11v11h-11zM2.5 8h11M8 2.5v11",
  graph: "M3.5 12.5 8 3.5l4.5 9M3.5 11.2v2.6M2.2 12.5h2.6M8 2.2v2.6M6.7 3.5h2.6M12.5 11.2v2.6m-1.3-1.3h2.6",
  relief: "M8 2 2.5 5v6L8 14l5.5-3V5zM2.5 5 8 8l5.5-3M8 8v6",
  turn: "M13 8a5 5 0 1 1-1.7-3.8M11.5 1.5v3h-3",
  chart: "M2.5 2.5v11h11M5 4.5h2.5v3h3v3H13",
  target: "M8 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M8 1.5V5m0 6v3.5M1.5 8H5m6 0h3.5",
  present: "M1.5 2.5h13M2.5 2.5v8h11v-8M8 10.5V12m-2.5 2L8 12l2.5 2M7 5v3l2.5-1.5z",
  keys: "M5.5 5.5a2.5 2.5 0 1 1 3.8 2.1C8.5 8.1 8 8.6 8 9.7M8 12.5v.1",
  close: "m4 4 8 8m0-8-8 8",
  share: "M8 10V2M5 4.5 8 2l3 2.5M3 8v5.5h10V8",
  fold: "m4 6 4 4 4-4",
  enlarge: "M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9",
  shrink: "M13 7H9V3m0 4 4.5-4.5M3 9h4v4m0-4-4.5 4.5",
  light: "M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7z",
  dark: "M8 5.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4M8 1.5v1m0 11v1M1.5 8h1m11 0h1M3.4 3.4l.7.7m7.8 7.8.7.7m0-9.2-.7.7m-7.8 7.8-.7.7",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon icon-${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
