// C, C++ and Java in a browser. unit/compiled.spec.js has the cases that need none.

import { sourceOf } from "./support/engines.js";
import { expect, hastenWorkers, languageMenu, press, test, write } from "./support/test.js";

test("a textbook's C++ runs as pasted, and a judge's Java from Check", async ({ page, open }) => {
  await open("view=code");
  await write(page, sourceOf("compiled/textbook.cpp"));
  await press(page, "Run");
  await expect(page.locator(".verdict.good")).toBeVisible();
  await expect(languageMenu(page)).toHaveValue("C++");

  await press(page.locator(".tabs"), "Check");
  await page.getByLabel("Your program's output").fill(sourceOf("compiled/judge.java"));
  await page.locator(".verdict .primary").click();
  await expect(languageMenu(page)).toHaveValue("Java");
  await expect(page.locator(".verdict.good")).toBeVisible();
});

test("a starter comes with the compiler, and its wrong line is marked", async ({ page, open }) => {
  await open("view=code");
  await languageMenu(page).selectOption("C");
  await page.getByLabel("Starters…").selectOption("With a mistake to find");
  await expect(page.locator(".cm-content")).toContainText("via, dst, src");
  await press(page, "Run");
  await expect(page.locator(".cm-line.failing")).toHaveText("hanoi(n - 1, via, dst, src);");
});

test("on a phone, a compile error shows its line and no run", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("view=code");
  await write(page, sourceOf("compiled/judge.c").replace(/\}\s*$/, "m++;\n}"));
  await press(page, "Run");
  await expect(page.locator(".excerpt .running")).toHaveText("m++;");
  await expect(page.locator(".excerpt .running")).toBeInViewport();
  await expect(page.getByRole("button", { name: "Replay" })).toHaveCount(0);
});

test("an endless loop runs out of time, and a figure tells its language", async ({
  page,
  host,
}) => {
  await hastenWorkers(page, 50);
  await host(`<script src="hanoi.js"></script><hanoi-tower></hanoi-tower>
    <hanoi-tower figure><script type="text/plain">${sourceOf("compiled/judge.c")}</script></hanoi-tower>`);
  const [tower, figure] = await page.locator("hanoi-tower").all();
  const source = "int main(void) {\n  for (;;) {}\n}";
  const traced = await tower.evaluate((it, source) => it.trace({ language: "c", source }), source);
  expect(traced).toMatchObject({ ending: "timeout", line: 2 });
  await figure.scrollIntoViewIfNeeded();
  await expect(figure.locator(".stage canvas")).toBeVisible();
});

test("the compiler's sandbox serves the next Run, and goes when it has been idle", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open("view=code");
  const runWith = async (file) => {
    await write(page, sourceOf(`compiled/${file}`));
    await press(page, "Run");
    await expect(page.locator(".verdict.good")).toBeVisible();
    return page.locator("iframe").elementHandle();
  };
  const [first, second] = [await runWith("judge.c"), await runWith("judge.java")];
  expect(await first.evaluate((it, other) => it === other, second)).toBe(true);
  await page.clock.fastForward("02:01");
  await expect(page.locator("iframe")).toHaveCount(0);
});
