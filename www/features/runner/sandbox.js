// A worker inside a frame that has no origin and allows no request: so it has no storage, no page and no network.

/** @import { Reply, Request } from "./inside/serve.js" */

/** How long a frame that is alive may take to say so. */
const FRAME_REPLY_MS = 4000;

/**
 * Why a request was not finished. A worker that runs out of memory takes its frame's process with it.
 * @typedef {{ kind: "timeout" } | { kind: "memory" } | { kind: "our-limit", message: string }} Breakdown
 */

export class Sandbox {
  /** It takes requests until it breaks down or is closed. */
  open = true;
  #frame = Object.assign(document.createElement("iframe"), { hidden: true });
  #toWorker = new MessageChannel();
  #toFrame = new MessageChannel();

  /** @param {{ frame: string, frameHash: string }} scripts @param {string} script The worker's. */
  constructor({ frame, frameHash }, script) {
    const policy = `default-src 'none'; script-src ${frameHash} blob: 'wasm-unsafe-eval'; worker-src blob:`;
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${frame}</script>`;
    this.#frame.onload = () =>
      this.#frame.contentWindow?.postMessage(script, "*", [this.#toWorker.port2, this.#toFrame.port2]);
    document.body.append(this.#frame);
  }

  /**
   * One request at a time. If it is aborted or breaks down, the sandbox is closed.
   * @param {Request} request
   * @param {{ patienceMs: number, signal: AbortSignal, onReply?: (reply: Reply) => void }} options `patienceMs` is for each outcome, or message of a task's.
   * @returns {Promise<Breakdown | undefined>}
   */
  async ask(request, { patienceMs, signal, onReply }) {
    signal.throwIfAborted();
    const worker = this.#toWorker.port1;
    const frame = this.#toFrame.port1;
    let timer = 0;
    let abort = () => {};
    /** @type {Breakdown | undefined} */
    const breakdown = await new Promise((end) => {
      const after = (/** @type {number} */ ms, /** @type {() => void} */ act) => {
        clearTimeout(timer);
        timer = window.setTimeout(act, ms);
      };
      const askFrame = () => {
        frame.postMessage(null);
        after(FRAME_REPLY_MS, () => end({ kind: "memory" }));
      };
      frame.onmessage = ({ data }) =>
        end(data.failure ? { kind: "our-limit", message: data.failure } : { kind: "timeout" });
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data }) => {
        if (data.failure !== undefined) return end({ kind: "our-limit", message: data.failure });
        if (data.done) return end(undefined);
        if (data.outcome || "emitted" in data) after(patienceMs, askFrame);
        onReply?.(data);
      };
      abort = () => end({ kind: "timeout" });
      signal.addEventListener("abort", abort);
      after(patienceMs, askFrame);
      worker.postMessage(request);
    });
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
    worker.onmessage = frame.onmessage = null;
    if (breakdown) this.close();
    signal.throwIfAborted();
    return breakdown;
  }

  close() {
    this.open = false;
    this.#frame.remove();
    this.#toWorker.port1.close();
    this.#toFrame.port1.close();
  }
}
