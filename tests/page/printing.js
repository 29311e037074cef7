/** Presses a button that prints, and gives what stands in for the page on paper. */
export async function printed(app, button) {
  await app.page.evaluate(() => {
    window.hasPrinted = false;
    window.print = () => {
      window.hasPrinted = true;
    };
  });
  await app.button(button).click();
  await app.page.waitForFunction(() => window.hasPrinted);
  return app.page.locator(".printout, .slides");
}

export const pdfPages = async (page, format) => String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;
