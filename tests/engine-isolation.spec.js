import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { runIn, SCRIPTS } from "./support/engines.js";
import { expect, test } from "./support/test.js";

const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
const policy = (text) => ({ "content-security-policy": text });

async function expectBothToRun(scope) {
  expect(await runIn(scope, "python", "print(input())")).toMatchObject({ output: "3\n" });
  expect(await runIn(scope, "javascript", "console.log(prompt())")).toMatchObject({
    output: "3\n",
  });
}

test("a program has no way to the browser", async ({ page, host, site }) => {
  await host(SCRIPTS);
  const url = `${site.url}reached`;
  for (const [language, source] of [
    ["python", `import js\njs.fetch("${url}")`],
    ["python", `import builtins\ndel builtins.__import__\nimport js\njs.fetch("${url}")`],
    ["python", `import urllib.request\nurllib.request.urlopen("${url}")`],
    ["python", "import io\nio.open('notes.txt', 'w')"],
    ["javascript", `fetch("${url}")`],
    ["javascript", `await import("${url}")`],
    ["javascript", `require("http").get("${url}")`],
    ["javascript", "console.log.constructor('return localStorage')()"],
    ["javascript", "parent.document.title"],
  ]) {
    expect.soft((await runIn(page, language, source)).ending.kind, source).toBe("runtime");
  }
  expect(site.requests.join()).not.toContain("reached");
});

for (const [name, headers] of [
  ["no policy", undefined],
  ["a strict policy", policy(STRICT)],
]) {
  test(`the worker itself has no network and no storage, on a host with ${name}`, async ({
    page,
    host,
    site,
  }) => {
    await host(SCRIPTS, headers);
    await expectBothToRun(page);
    await expect.poll(() => page.workers().length).toBe(2);
    site.pages.set("reached.js", { body: "", headers: { "access-control-allow-origin": "*" } });
    for (const worker of page.workers()) {
      const allowed = await worker.evaluate(async (url) => {
        const opened = (source) =>
          new Promise((onopen, onerror) => Object.assign(source, { onopen, onerror }));
        const ways = {
          fetch: () => fetch(url, { mode: "no-cors" }),
          script: () => importScripts(url),
          module: () => import(url),
          socket: () => opened(new WebSocket(url.replace("http", "ws"))),
          events: () => opened(new EventSource(url)),
          database: () => indexedDB.open("host"),
          cache: () => caches.open("host"),
          files: () => navigator.storage.getDirectory(),
        };
        const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
        return [origin, ...Object.keys(ways).filter((_, at) => results[at].status === "fulfilled")];
      }, `${site.url}reached.js`);
      expect(allowed).toEqual(["null"]);
    }
    expect(site.requests.join()).not.toContain("reached");
    expect(await page.evaluate(() => document.querySelector("iframe").contentDocument)).toBeNull();
    // The server would have noticed.
    await page.addScriptTag({ url: `${site.url}reached.js` });
    expect(site.requests.join()).toContain("reached");
  });
}

test("the engines run from the one-file page on disk", async ({ page }) => {
  await page.goto(pathToFileURL(resolve("dist/hanoi-offline.html")).href);
  await expectBothToRun(page);
});

test("the engines run inside a sandboxed frame", async ({ page, host, site }) => {
  site.pages.set("inner.html", { body: SCRIPTS });
  await host('<iframe sandbox="allow-scripts" src="inner.html"></iframe>');
  await expectBothToRun(page.frames()[1]);
});

test("the engines run on a host that allows scripts by nonce", async ({ page, host }) => {
  const scripts = SCRIPTS.replaceAll("<script", '<script nonce="abc"');
  await host(scripts, policy(STRICT.replace("'self'", "'nonce-abc'")));
  await expectBothToRun(page);
});

test("a host that refuses a part gets an error that names it", async ({ page, host, site }) => {
  const refusal = (part) => ({ name: "EngineBlocked", message: expect.stringContaining(part) });
  await host(SCRIPTS, policy("script-src 'self' 'wasm-unsafe-eval'"));
  expect(await runIn(page, "python", "")).toEqual(refusal("worker"));
  await host(SCRIPTS, policy("script-src 'self'; worker-src blob:"));
  expect(await runIn(page, "javascript", "")).toEqual(refusal("WebAssembly"));
  site.pages.set("hanoi-frame.js", { body: "" });
  await host(SCRIPTS, policy(STRICT));
  expect(await runIn(page, "python", "")).toEqual(refusal("hanoi-frame.js"));
  await expect(page.locator("iframe")).toHaveCount(0);
});
