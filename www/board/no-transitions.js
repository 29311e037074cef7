// The build gives this to d3-zoom in place of d3-transition and d3-interpolate, which it needs only to animate. The
// camera never does, and the page is 10 KB lighter without them.

import { selection } from "d3-selection";

export const interpolateZoom = null;

export function interrupt() {}

Object.assign(selection.prototype, {
  interrupt() {
    return this;
  },
});
