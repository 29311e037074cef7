// One render for each animation frame in which something has changed.

import { onChange } from "../model/store.js";

const loop = { render: /** @type {(now: number) => void} */ (() => {}), requested: false };

onChange(() => {
  if (loop.requested) return;
  loop.requested = true;
  requestAnimationFrame((now) => {
    loop.requested = false;
    loop.render(now);
  });
});

/** @param {typeof loop.render} render It is called at once, and then after each change. */
export function renderWith(render) {
  loop.render = render;
  render(performance.now());
}
