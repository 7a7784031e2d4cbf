import { spawnSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { serve } from "./serve.js";

export { expect };

/** Every test also fails on a page error, and on a request for anything but the site's own files. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    site.close();
  },
  page: async ({ page, site }, use) => {
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("request", (request) => {
      const own = request.url().startsWith(new URL(site.url).origin);
      if (!own && /^(http|ws)/.test(request.url())) complaints.push(request.url());
    });
    await use(page);
    expect(complaints).toEqual([]);
  },
  /** Opens the page with these link parameters, or else on Watch, and returns its element. */
  open: async ({ page, site }, use) => {
    await use(async (parameters = "v=1") => {
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(`${site.url}#${parameters}`);
      const tower = page.locator("hanoi-tower");
      await tower.evaluate((element) => element.ready);
      return tower;
    });
  },
  /** Opens the page in another tab of the same browser, and returns that. */
  tab: async ({ context, site }, use) => {
    const errors = [];
    await use(async (parameters) => {
      const tab = await context.newPage();
      tab.on("pageerror", (error) => errors.push(error.stack));
      await tab.goto(`${site.url}#${parameters}`);
      return tab;
    });
    expect(errors).toEqual([]);
  },
  /** Opens someone else's page, with this in its body. */
  host: async ({ page, site }, use) => {
    await use(async (body, headers) => {
      const start =
        '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><body>';
      site.pages.set("host.html", { body: start + body, headers });
      await page.goto(`${site.url}host.html`);
    });
  },
});

/** Skips the test where this program is missing. */
export const needs = (program) =>
  test.skip(spawnSync(program, ["--version"]).status !== 0, `${program} is not on PATH`);

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

export const press = (scope, name) => button(scope, name).click();

export const moveOf = (tower) => tower.evaluate((element) => String(element.move));

export async function enter(scope, name, text) {
  const field = scope.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
  return field;
}

/** Replaces the program in the Code view, as a paste does. */
export async function write(
  page,
  text,
  editor = page.getByRole("textbox", { name: "Your program" }),
) {
  await editor.click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** For `setInputFiles`. */
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** The bytes of the file that `action` makes the page save. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

/** As a tab that the browser has frozen, it hears nothing of what other tabs store. */
export const deafen = (page) =>
  page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );

/** From here on time passes only by `page.clock.runFor`. */
export async function stopTime(page) {
  await page.clock.install({ time: new Date("2030-01-01T00:00") });
  await page.clock.pauseAt(new Date("2030-01-01T01:00"));
}

/** The clock of every worker runs so many times faster, which `page.clock` cannot do. */
export function hastenWorkers(page, times) {
  return page.addInitScript((times) => {
    const fast = `{ const now = performance.now.bind(performance);
      performance.now = () => now() * ${times}; }`;
    globalThis.Blob = new Proxy(Blob, {
      construct: (Real, [parts, options]) =>
        new Real(options?.type === "text/javascript" ? [fast, ...parts] : parts, options),
    });
  }, times);
}

/** Quicker than loading the page again. */
export function show(page, parameters) {
  return page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, parameters);
}

export const languageMenu = (scope) =>
  scope.getByRole("combobox", { name: "Programming language" });
