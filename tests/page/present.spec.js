import { expect, test } from "./page.js";

const fullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

async function present(app, hash = "") {
  await app.open(`lang=en&${hash}`);
  await app.button("Present").click();
  await expect(app.button("Stop presenting")).toBeVisible();
}

test("it fills the screen with large type, and a clicker steps it", async ({ app, page }) => {
  await present(app, "step=262");
  await expect.poll(() => fullScreen(page)).toBe(true);
  await expect(page.getByRole("navigation")).toBeHidden();
  const pixels = await app.narration.evaluate(
    (p) => Number.parseFloat(getComputedStyle(p).fontSize) * p.currentCSSZoom,
  );
  expect(pixels).toBeGreaterThan(page.viewportSize().height / 27);
  await app.press("PageDown");
  expect(await app.t()).toBeGreaterThan(262);
  await app.press("PageUp");
  expect(await app.t()).toBe(262);
  await page.evaluate(() => document.exitFullscreen());
  await expect(app.button("Present")).toBeFocused();
  await app.press("PageDown");
  expect(await app.t()).toBe(262);
});

test("the answer is nowhere until it is asked for", async ({ app, page }) => {
  await present(app);
  await app.press("End");
  await expect(app.narration).toHaveAttribute("data-kind", "done");
  await expect(page.locator("main")).not.toContainText("55", { useInnerText: true });
  await app.press("PageDown");
  await app.expectAnswer(55);
  await expect(app.narration).toContainText("55");
  await app.press("a");
  await expect(app.answer).toHaveCount(0);
  await app.button("Show the answer").click();
  await app.expectAnswer(55);
  await app.button("Stop presenting").click();
  await expect.poll(() => fullScreen(page)).toBe(false);
  await app.button("Present").click();
  await expect(app.answer).toHaveCount(0);
});

test("it works where full screen is refused, and Escape leaves", async ({ app, page }) => {
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("refused"));
  });
  await present(app);
  await app.press("PageDown");
  expect(await app.t()).toBeGreaterThan(0);
  await app.press("?");
  await app.press("Escape");
  await expect(app.button("Stop presenting")).toBeVisible();
  await app.press("Escape");
  await expect(app.button("Present")).toBeFocused();
  await app.expectAnswer(55);
});

test("? lists the keys in any tab, but is typed in a text field", async ({ app, page }) => {
  await app.open("lang=en");
  const keys = page.getByRole("dialog", { name: "Keys" });
  for (const tab of ["Practise", "Watch"]) {
    await app.button(tab).click();
    await app.press("?");
    await expect(keys).toContainText("Page Down");
    await app.press("Escape");
    await expect(keys).toBeHidden();
  }
  await app.button("Paste a grid").click();
  await app.drawn();
  await app.press("?");
  await expect(page.getByRole("textbox")).toHaveValue("?");
  await expect(keys).toBeHidden();
});

test("a phone is not offered it", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("lang=en");
  await expect(app.button("Present")).toBeHidden();
});
