// Ways to let the browser get on with its own work.

/** @type {(() => void)[]} */
const waiting = [];
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => waiting.shift()?.();

/** Runs a task after whatever is waiting, without the delay that browsers add to nested timers. @param {() => void} task */
export function soon(task) {
  waiting.push(task);
  port2.postMessage(null);
}

/** Runs a task once the next frame is on the screen. @param {() => void} task */
export const afterFrame = (task) => void requestAnimationFrame(() => soon(task));
