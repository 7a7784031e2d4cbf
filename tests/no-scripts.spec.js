// Canvas previews an uploaded file with scripts off, and its reader cannot turn them on.

import { expect, press, saved, test } from "./support/test.js";

test("with scripts off, every page says to download the file and open it", async ({
  page,
  open,
  host,
  site,
}) => {
  await open("view=practice&activity=homework");
  site.pages.set("homework.html", { body: await saved(page, () => press(page, "Save as a file")) });
  for (const file of ["index.html", "hanoi-offline.html", "homework.html"]) {
    await host(`<iframe sandbox src="${file}"></iframe>`);
    const lines = page.frameLocator("iframe").locator("p:visible");
    await expect(lines).toHaveText([/download the file and open it/, /파일을 내려받아.*열어/]);
    await expect(lines.last()).toHaveAttribute("lang", "ko");
  }
  await page.goto(`${site.url}homework.html`);
  await expect(page.locator(".sign-in")).toBeVisible();
  await expect(page.locator("hanoi-tower > p:visible")).toHaveCount(0);
});
