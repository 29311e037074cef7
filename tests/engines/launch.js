// Firefox and WebKit behind one small interface: open, evaluate, press, click, screenshot and close.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** Asks until the answer is truthy. A failure to answer counts only at the end. */
export async function until(ask, what) {
  let failure;
  for (let tries = 0; tries < 600; tries++) {
    const answer = await ask().catch((error) => {
      failure = error;
    });
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

export async function firefox(executablePath) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

/** WebDriver's codes for keys. */
const KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
export async function webkit(driverPath) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(display.stdout, "data", { signal: AbortSignal.timeout(60_000) });
  const port = await freePort();
  // In the C locale its language is no valid tag, which the page must survive.
  const env = { ...process.env, DISPLAY: `:${Number(number)}`, GDK_BACKEND: "x11", LC_ALL: "C" };
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, display].map((child) => child.kill());

  async function send(method, path, body) {
    const options = { method, body: body && JSON.stringify(body), signal: AbortSignal.timeout(120_000) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await until(() => send("GET", "/status"), "the WebKit driver");
    const { sessionId, capabilities } = await send("POST", "/session", { capabilities: {} });
    const session = `/session/${sessionId}`;
    const act = (type, actions) => send("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => send("POST", `${session}/url`, { url }),
      evaluate: (script, ...args) =>
        send("POST", `${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
      press: (key) =>
        act(
          "key",
          ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key })),
        ),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      screenshot: () => send("GET", `${session}/screenshot`),
      close: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
