// From Run to a shrunk counterexample, in a page that has just been opened.

/** @import { Browser } from "@playwright/test" */
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { listing } from "../www/listings/index.js";
import { median, report, rounded } from "./report.js";

const RUNS = 5;

/** The fault is that a difference equal to `height` is not free. */
const PROGRAMS = /** @type {const} */ ([
  { language: "javascript", name: "JavaScript", targetMs: 3000 },
  { language: "python", name: "Python, with its start-up", targetMs: 10_000 },
]);

/** Runs in the page. @param {string} source @returns {Promise<{ ms: number, stall: number, verdict?: string }>} */
async function pasteAndRun(source) {
  const frame = () => new Promise(requestAnimationFrame);
  const find = (/** @type {string} */ id) =>
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-testid=${id}]`));
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", source);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  while (!find("editor")?.textContent?.includes("BFS")) await frame();

  let stall = 0;
  new PerformanceObserver((tasks) => {
    stall = Math.max(stall, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const began = performance.now();
  find("run-program")?.click();
  while (!find("verdict")) await frame();
  const ms = performance.now() - began;
  while (find("tracing")) await frame();
  return { ms, stall, verdict: find("verdict")?.dataset.verdict };
}

/** @param {Browser} browser @param {string} source */
async function measure(browser, source) {
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL("dist/index.html")}#tab=bugs`);
  await page.locator(".cm-editor").waitFor();
  const measured = await page.evaluate(pasteAndRun, source);
  await page.close();
  if (measured.verdict !== "wrong") throw new Error(`the verdict is ${measured.verdict}`);
  return measured;
}

export async function benchRunner() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  for (const { language, name, targetMs } of PROGRAMS) {
    const source = listing("kruskal", language).replace("diff > height", "diff >= height");
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await measure(browser, source));
    const [ms, stall] = [median(runs.map(({ ms }) => ms)), median(runs.map(({ stall }) => stall))];
    report(`Run to counterexample: ${name}`, `${rounded(ms / 1000)} s`, `${targetMs / 1000} s`, ms <= targetMs);
    report("The page's longest task meanwhile", stall > 0 ? `${rounded(stall)} ms` : "under 50 ms");
  }
  await browser.close();
}
