import { expect, test } from "./page.js";

async function randomGrid(app, side) {
  await app.open();
  await app.menu("Settings for random grids");
  await app.button(`${side}×${side}`).click();
  await app.press("Escape");
}

async function expectInView(app, row, col) {
  await app.drawn();
  const [{ x, y }, box] = [await app.locate(row + 0.5, col + 0.5), await app.board.boundingBox()];
  expect([x > 0 && x < box.width, y > 0 && y < box.height]).toEqual([true, true]);
}

test("the largest grid records to its end", async ({ app }) => {
  await randomGrid(app, 1024);
  await app.press("End");
  await expect(app.narration).toContainText("The answer is", { timeout: 60_000 });
  await expect(app.total).toHaveAttribute("data-value", await app.answer.getAttribute("data-value"));
});

test("go-to finds a cell, a ladder and a step, and the view can follow the action", async ({ app, page }) => {
  await randomGrid(app, 300);
  await app.recorded();
  await app.menu("Go to a cell");
  const go = async (name, value) => {
    await page.locator(".go-to").getByRole("spinbutton", { name }).fill(String(value));
    await app.press("Enter");
  };
  await go("Row", 250);
  await go("Column", 40);
  await expectInView(app, 250, 40);
  expect((await app.locate(1, 1)).x - (await app.locate(0, 0)).x).toBeGreaterThan(30);
  await go("Ladder", 3);
  await expect(page.locator(".totals")).toContainText(/3 of \d+ ladders/);
  await go("Step", 2);
  await expectInView(app, 0, 0);
  await page.getByLabel("Follow the action").check();
  await app.seek(300_000);
  await app.until("visit");
  const [, row, col] = (await app.narration.textContent()).match(/\((\d+), (\d+)\)/).map(Number);
  await expectInView(app, row, col);
});

test("a long list shows the rows near the step, and says how many more there are", async ({ app }) => {
  await app.open();
  await app.paste(
    JSON.stringify(Array.from({ length: 40 }, (_, r) => Array.from({ length: 40 }, (_, c) => 1 + 9 * ((r + c) % 2)))),
  );
  await app.seek((await app.steps()) - 3000);
  await expect(app.panel("borders")).toContainText(/[\d,]+ earlier.*[\d,]+ more/s);
  await expect(app.panel("borders").locator("[aria-current=true]")).toBeInViewport();
});

test("dragging the height shows the finished result, and the chart sets it", async ({ app, page }) => {
  await app.open();
  const slider = page.getByRole("slider", { name: "Free step" });
  const { x, y, width, height } = await slider.boundingBox();
  const paused = await app.picture();
  await page.mouse.move(x + 15, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2);
  await expect(app.narration).toHaveText("1 region, joined by 0 ladders for 0.");
  await app.expectAnswer(0);
  expect(await app.picture()).not.toBe(paused);
  await page.mouse.up();
  await expect(app.narration).toContainText("at most 37");

  await app.menu("Cost and regions for every height");
  const plot = page.getByTestId("sweep").locator(".u-over");
  await plot.click({ position: { x: ((await plot.boundingBox()).width * 11) / 23, y: 20 } });
  await expect(page.getByRole("spinbutton", { name: "Free step" })).toHaveValue("11");
  await app.expectAnswer(34);
});
