// The built page in a real browser.

/** @import { Browser, Page } from "@playwright/test" */
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { mean } from "es-toolkit";
import { median, quantile, report, rounded } from "./report.js";
import { asText, noise } from "./terrains.js";

/** Another build, such as a release, can be measured in place of this one. */
const PAGE = process.env.BENCH_PAGE ?? "dist/index.html";
/** With it, start-up is measured in turns with a released page. */
const RELEASED = process.env.BENCH_RELEASED;
const STARTS = 25;
/** The browser is still busy with a new tab for about this long. */
const NEW_TAB_MS = 700;
const FRAME_MS = 1000 / 60;

/** Runs in the page before its own script, and gives the measurements their tools. */
function instrument() {
  const probe = {
    /** @type {WebAssembly.Memory | undefined} */
    memory: undefined,
    startedAt: Number.NaN,
    /** Resolves after the next frame's script, style, layout and paint, with the time that they took. */
    frame: () =>
      new Promise((done) => {
        requestAnimationFrame(() => {
          const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
          port1.onmessage = () => done(performance.now() - start);
          port2.postMessage(null);
        });
      }),
    /** @param {string} selector @param {number} value */
    slide(selector, value) {
      const slider = /** @type {HTMLInputElement} */ (document.querySelector(selector));
      slider.value = String(value);
      slider.dispatchEvent(new Event("input"));
    },
    /** @param {string} text */
    pasteEvent(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      return new ClipboardEvent("paste", { clipboardData, bubbles: true });
    },
    async recorded() {
      do await probe.frame();
      while (document.querySelector("[aria-busy=true]"));
    },
  };
  new MutationObserver(async (_, observer) => {
    if (!document.querySelector("[data-testid=board]")) return;
    observer.disconnect();
    await probe.frame();
    probe.startedAt = performance.now();
  }).observe(document, { childList: true, subtree: true });
  const { instantiate } = WebAssembly;
  /** @type {any} */ (WebAssembly).instantiate = async (
    /** @type {WebAssembly.Module} */ module,
    /** @type {any} */ imports,
  ) => {
    const made = await instantiate(module, imports);
    probe.memory = /** @type {WebAssembly.Memory} */ (made.exports.memory);
    return made;
  };
  return Object.assign(globalThis, { probe }).probe;
}

/** @type {ReturnType<typeof instrument>} Set in the page only, where the functions below run. */
const probe = Reflect.get(globalThis, "probe");

/** @param {Page} page @param {string} text */
const paste = (page, text) =>
  page.evaluate(async (pasted) => {
    const event = probe.pasteEvent(pasted);
    const shown = () => document.querySelector("[data-testid=board]")?.ariaLabel;
    const [before, stalls] = [shown(), [0]];
    const observer = new PerformanceObserver((list) =>
      stalls.push(...list.getEntries().map(({ duration }) => duration)),
    );
    observer.observe({ type: "longtask" });
    await probe.frame();
    const start = performance.now();
    document.body.dispatchEvent(event);
    do await probe.frame();
    while (shown() === before);
    const firstPicture = performance.now() - start;
    await probe.recorded();
    const recorded = performance.now() - start;
    await probe.frame();
    observer.disconnect();
    return { firstPicture, recorded, stall: Math.max(...stalls) };
  }, text);

/** @param {Page} page @returns {Promise<number[]>} */
const seekTimes = (page) =>
  page.evaluate(async () => {
    await probe.recorded();
    const steps = Number(document.querySelector("[data-testid=timeline]")?.getAttribute("max"));
    const times = [];
    // Golden-ratio leaps cover the run evenly, and are all long.
    for (let seek = 1; seek <= 45; seek++) {
      const frame = probe.frame();
      probe.slide("[data-testid=timeline]", Math.round(((seek * 0.618034) % 1) * steps));
      times.push(await frame);
    }
    return times.slice(5);
  });

/** @param {Page} page @param {"play" | "zoom" | "pan" | "height"} action */
const framesPerSecond = (page, action) =>
  page.evaluate(async (kind) => {
    const board = /** @type {HTMLElement} */ (document.querySelector("[data-testid=board]"));
    const at = (/** @type {number} */ shift) => ({ clientX: 330 + shift, clientY: 400, bubbles: true, view: window });
    const space = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
    const [frames, start] = [240, performance.now()];
    if (kind === "play") space();
    if (kind === "pan") board.dispatchEvent(new MouseEvent("mousedown", at(0)));
    for (let frame = 0; frame < frames; frame++) {
      // All the way in, and part of the way out again.
      if (kind === "zoom") board.dispatchEvent(new WheelEvent("wheel", { ...at(0), deltaY: frame < 195 ? -16 : 16 }));
      if (kind === "pan") board.dispatchEvent(new MouseEvent("mousemove", at(200 * Math.sin(frame / 20))));
      if (kind === "height") probe.slide(".height [type=range]", 100 + 20 * frame);
      await new Promise(requestAnimationFrame);
    }
    const rate = (1000 * frames) / (performance.now() - start);
    if (kind === "play") space();
    if (kind === "pan") board.dispatchEvent(new MouseEvent("mouseup", at(0)));
    return rate;
  }, action);

/** @param {Browser} browser @param {string} file */
async function openPage(browser, file) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
  await page.addInitScript(instrument);
  await page.waitForTimeout(NEW_TAB_MS);
  await page.goto(pathToFileURL(file).href);
  // Asking sooner would run the driver's own script in the page while it starts.
  await page.waitForTimeout(1000);
  await page.waitForFunction(() => probe.startedAt > 0);
  return page;
}

export async function benchStart() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const builds = [PAGE, ...(RELEASED ? [RELEASED] : [])].map((file) => ({ file, times: /** @type {number[]} */ ([]) }));
  for (let turn = 0; turn < STARTS; turn++) {
    for (const { file, times } of builds) {
      const page = await openPage(browser, file);
      times.push(await page.evaluate(() => probe.startedAt));
      await page.close();
    }
  }
  await browser.close();
  const [own, released] = builds.map(({ times }) => median(times));
  const share = released ? `, ${Math.round((100 * own) / released)}% of the release's ${rounded(released)} ms` : "";
  report("Start-up from disk, to the first picture", `${rounded(own)} ms${share}`, RELEASED && "100%", own <= released);
}

/** @param {string[]} methods */
export async function benchPage(methods) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  /** @param {(page: Page) => Promise<void>} measure */
  const withPage = async (measure) => {
    const page = await openPage(browser, PAGE);
    await measure(page);
    await page.close();
  };
  const [judge, largest] = [asText(noise(300)), asText(noise(1024))];

  /** @type {number[]} */
  const firstPictures = [];

  for (let run = 0; run < 5; run++) {
    await withPage(async (page) => {
      firstPictures.push((await paste(page, judge)).firstPicture);
    });
  }

  report(
    "Paste to answer and first picture, 300×300, on a new page",
    `${rounded(median(firstPictures))} ms`,
    "100 ms",
    median(firstPictures) <= 100,
  );

  for (const [side, text, frames] of /** @type {const} */ ([
    [300, judge, 1],
    [1024, largest, 2],
  ])) {
    await withPage(async (page) => {
      const { stall, recorded } = await paste(page, text);
      if (side > 300) {
        report(
          "Longest stall, loading and recording 1024×1024",
          `${rounded(stall)} ms of ${rounded(recorded / 1000)} s`,
          "200 ms",
          stall <= 200,
        );
        const drag = await page.evaluate(async () => {
          const frame = probe.frame();
          probe.slide(".height [type=range]", 500);
          return frame;
        });
        report("The first drag of `height`, 1024×1024", `${rounded(drag)} ms`, "100 ms", drag <= 100);
        await page.evaluate(() => probe.slide(".height [type=range]", 100));
        await page.locator(".height [type=range]").dispatchEvent("change");
      }
      for (const method of methods) {
        await page.getByLabel("Method").selectOption(method);
        const times = await seekTimes(page);
        report(
          `Seek, \`${method}\`, ${side}×${side}`,
          `${rounded(mean(times))} ms, 95% within ${rounded(quantile(times, 0.95))} ms`,
          `${rounded(frames * FRAME_MS)} ms`,
          mean(times) <= frames * FRAME_MS,
        );
      }
    });
  }

  await withPage(async (page) => {
    await paste(page, judge);
    // Well into the Join phase, where the board has ladders, costs and struck-out costs.
    const timeline = page.getByTestId("timeline");
    await timeline.fill(String(Math.round(0.65 * Number(await timeline.getAttribute("max")))));
    await timeline.blur();
    for (const action of /** @type {const} */ (["play", "zoom", "pan", "height"])) {
      const rate = await framesPerSecond(page, action);
      report(`Frames a second, ${action}, 300×300`, rounded(rate), "60, within 5%", rate >= 57);
    }
  });

  await withPage(async (page) => {
    const [early, late] = await page.evaluate(async (pasted) => {
      const sizes = [];
      for (let load = 0; load < 200; load++) {
        document.body.dispatchEvent(probe.pasteEvent(pasted));
        await probe.frame();
        await probe.recorded();
        sizes.push((probe.memory?.buffer.byteLength ?? Number.NaN) / 1e6);
      }
      return [sizes[9], sizes[199]];
    }, judge);
    report(
      "Memory in the page after 10 and 200 loads, 300×300",
      `${rounded(early)} and ${rounded(late)} MB`,
      "no growth",
      late <= early,
    );
  });
  console.log(`\nBrowser: Chromium ${browser.version()}, headless, 1366×768`);
  await browser.close();
}
