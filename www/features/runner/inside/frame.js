// The sandbox's frame. It starts a worker, which inherits its origin and its policy, and runs nothing else.

addEventListener(
  "message",
  ({ data: script, ports: [toWorker, toFrame] }) => {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.postMessage(null, [toWorker]);
    worker.onerror = ({ message }) => toFrame.postMessage({ failure: message ?? "the worker did not start" });
    toFrame.onmessage = () => toFrame.postMessage({});
  },
  { once: true },
);
