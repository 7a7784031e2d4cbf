import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { positionAfter } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { expect, languageMenu, moveOf, needs, press, test } from "./support/test.js";

const shows = (scope, ...position) =>
  expect.poll(() => shownPosition(scope)).toEqual(positionAfter(...position));

test("the slides work offline, and share the arrow keys by focus", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL("examples/reveal/index.html").href);
  const tower = page.locator("section.present hanoi-tower");
  await expect.poll(() => moveOf(tower)).not.toBe("0");
  await page.keyboard.press("ArrowRight");
  await expect(tower).toContainText("def hanoi");
  await page.keyboard.press("ArrowRight");
  await shows(tower, 4, 8);
  await tower.locator("[part=board]").click();
  await page.keyboard.press("ArrowLeft");
  await shows(tower, 4, 7);
  // A presenter's clicker still turns the slides.
  await page.keyboard.press("PageUp");
  await expect(tower).toContainText("def hanoi");
  // The tower that was left behind must not keep the keys.
  await expect(page.locator("hanoi-tower").last()).not.toBeInViewport();
  await page.keyboard.press("ArrowLeft");
  await expect(tower).toHaveAttribute("autoplay");
});

test("the mdBook builds, and shares the arrow keys by focus", async ({ page }) => {
  needs("mdbook");
  const book = test.info().outputPath("book");
  cpSync("examples/mdbook", book, { recursive: true });
  cpSync("dist", join(book, "src/hanoi"), { recursive: true });
  execFileSync("mdbook", ["build", book], { stdio: "pipe" });
  await page.goto(pathToFileURL(join(book, "book/tower.html")).href);
  await shows(page, 4, 5);
  await page.locator("[part=board]").click();
  await page.keyboard.press("ArrowRight");
  await shows(page, 4, 6);
  await page.getByText("Click the board").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("hanoi-tower .timing")).toBeVisible();
});

async function runsBothLanguages(tower) {
  await tower.scrollIntoViewIfNeeded();
  await expect(tower.locator(".cm-editor")).toBeVisible();
  for (const language of ["JavaScript", "Python"]) {
    await languageMenu(tower).selectOption(language);
    await expect(tower.locator(".verdict")).toHaveCount(0);
    await press(tower, "Run");
    await expect(tower.locator(".verdict.good")).toContainText("Correct");
  }
}

test("the notebook, run and exported, needs no other file", async ({ page }) => {
  needs("jupyter-nbconvert");
  const options = ["--execute", "--to=html", "--template=basic", "--stdout"];
  const notebook = "examples/jupyter/hanoi.ipynb";
  const quiet = { stdio: "pipe", maxBuffer: Infinity };
  const html = execFileSync("jupyter-nbconvert", [...options, notebook], quiet);
  // Only the second output needs the interpreters.
  expect(String(html).match(/Fabrice Bellard/g)).toHaveLength(1);
  const exported = test.info().outputPath("hanoi.html");
  writeFileSync(exported, html);
  await page.goto(pathToFileURL(exported).href);
  await shows(page.locator("hanoi-tower").first(), 4, 5);
  await runsBothLanguages(page.locator("hanoi-tower[view=code]"));
});

/** JupyterLab on a copy of the notebook, on loopback, away from the user's own settings. */
async function withJupyterLab(use) {
  const root = test.info().outputPath("lab");
  for (const folder of ["examples/jupyter", "dist"])
    cpSync(folder, join(root, folder), { recursive: true });
  const env = { ...process.env, JUPYTER_TOKEN: randomUUID(), IPYTHONDIR: root };
  for (const kind of ["CONFIG", "DATA", "RUNTIME"]) env[`JUPYTER_${kind}_DIR`] = root;
  const options = [
    ...["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"],
    ...["--LabApp.news_url=", "--LabApp.extension_manager=readonly"],
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const lab = spawn("jupyter-lab", options, { cwd: root, env, stdio: "ignore" });
  const exit = once(lab, "exit");
  try {
    const address = () => JSON.parse(readFileSync(join(root, `jpserver-${lab.pid}.json`))).url;
    await expect(address).toPass({ timeout: 60_000 });
    await use(`${address()}lab/tree/examples/jupyter/hanoi.ipynb?token=${env.JUPYTER_TOKEN}`);
  } finally {
    lab.kill();
    await exit;
  }
}

// JupyterLab has an origin and errors of its own, so this takes a page that is not watched.
test("the notebook runs in JupyterLab, which leaves the tower its keys", async ({ context }) => {
  needs("jupyter-lab");
  await withJupyterLab(async (address) => {
    const page = await context.newPage();
    await page.goto(address);
    await expect(page.getByText(/Python 3.* \| Idle/)).toBeVisible({ timeout: 60_000 });
    await page.getByRole("menuitem", { name: "Run", exact: true }).click();
    await page.getByRole("menu").getByText("Run All Cells", { exact: true }).click();
    await runsBothLanguages(page.locator("hanoi-tower[view=code]"));
    const tower = page.locator("hanoi-tower[view=watch]");
    await tower.scrollIntoViewIfNeeded();
    await shows(tower, 4, 5);
    await tower.locator("[part=board]").click();
    await page.keyboard.press("ArrowRight");
    await shows(tower, 4, 6);
    await page.keyboard.press("g");
    await page.keyboard.type("12\n");
    await shows(tower, 4, 12);
  });
});
