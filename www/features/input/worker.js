// The worker's script. It fills one order with the page's own compiled core.

addEventListener("message", ({ data: { module, order } }) => {
  initSync({ module });
  postMessage(prepare(order));
});
