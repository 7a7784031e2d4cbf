// Both routes to the page, in a copy of the checkout that starts with nothing built or installed.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { press, saved } from "./support/test.js";

const sourceWith = (text) =>
  String(execFileSync("git", ["grep", "-lF", "--untracked", text, "www"])).trim();
const SCRIPT = sourceWith("globalThis.Hanoi = ");
const RELOADER = /\.build-id|\.well-known\/trunk/;
const built = expect.configure({ timeout: 15 * 60_000 });
const rebuilt = expect.configure({ timeout: 4 * 60_000 });
const env = { ...process.env, NO_COLOR: "1" };

const xtask = (cwd, ...args) =>
  spawnSync("cargo", ["xtask", ...args], { cwd, env, encoding: "utf8" });

const test = base.extend({
  copy: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "hanoi-serving-")));
      const listed = execFileSync("git", ["ls-files", "-z", "-co", "--exclude-standard"]);
      const files = String(listed).split("\0").filter(fs.existsSync);
      for (const file of files) fs.cpSync(file, join(folder, file));
      // Trunk and its wasm-bindgen are slow to get, so they outlive the copy.
      fs.mkdirSync(".tools", { recursive: true });
      fs.symlinkSync(resolve(".tools"), join(folder, ".tools"), "junction");
      await use(folder);
      fs.rmSync(folder, { recursive: true, maxRetries: 5 });
    },
    { scope: "worker" },
  ],
  /** Changes a file of the copy, starting from the checkout's text, until the test ends. */
  edit: async ({ copy }, use) => {
    const edited = new Set();
    await use((file, change) => {
      edited.add(file);
      fs.writeFileSync(join(copy, file), change(fs.readFileSync(file, "utf8")));
    });
    for (const file of edited) fs.copyFileSync(file, join(copy, file));
  },
  /** Runs a task in the copy until the test ends, and returns a reader of what it has printed. */
  start: async ({ copy, edit: _undoneAfterWeStop }, use, testInfo) => {
    let [child, output] = [undefined, ""];
    await use((...args) => {
      child = spawn("cargo", ["xtask", ...args], { cwd: copy, env, detached: true });
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (s) => (output += s));
      return () => output;
    });
    await testInfo.attach("output", { body: output });
    // The whole group, as Ctrl-C does, for a build may be running.
    if (child?.exitCode === null) process.kill(-child.pid, "SIGINT");
  },
});

test.describe.configure({ mode: "default", timeout: 30 * 60_000 });

async function takePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: String(server.address().port), release: () => server.close() };
}

async function freePort() {
  const { port, release } = await takePort();
  release();
  return port;
}

/** Waits for the page to reload by itself, until `read` gives this text there. */
const reloadsTo = (page, read, text) =>
  rebuilt.poll(() => page.evaluate(read).catch(() => "")).toContain(text);

async function expectScriptEditToReload(page, edit) {
  edit(SCRIPT, (text) => `${text}\nObject.assign(globalThis, { edited: "script" });`);
  await reloadsTo(page, () => String(globalThis.edited), "script");
}

async function expectRustEditToReload(page, edit) {
  edit("crates/hanoi-core/src/error.rs", (text) => text.replace("must be a", "is edited: a"));
  const refusal = () => {
    try {
      Hanoi.solve({ disks: 101 });
    } catch (error) {
      return error.message;
    }
  };
  await reloadsTo(page, refusal, "is edited");
}

async function expectSavedFileNotToReload(page) {
  await press(page, "Share");
  await press(page, "File");
  const file = String(await saved(page, () => press(page, "Download as one HTML file")));
  expect(RELOADER.test(file)).toBe(false);
}

function filesOfDist(copy) {
  const read = (name) => [name, fs.readFileSync(join(copy, "dist", name), "utf8")];
  return fs.readdirSync(join(copy, "dist")).map(read);
}

function skipWithoutTrunk(copy) {
  const { status, stderr } = xtask(copy, "trunk", "--version");
  const advice = /^error: (Put .*)/m.exec(stderr)?.[1];
  if (advice) console.warn(`Skipped. ${advice}`);
  test.skip(Boolean(advice), advice);
  expect(status, stderr).toBe(0);
}

test("serve refuses a busy port and a bad option, before it builds", async ({ copy }) => {
  const { port, release } = await takePort();
  const busy = xtask(copy, "serve", "--no-open", "--port", port);
  release();
  expect(busy.status).toBe(1);
  expect(busy.stderr).toContain(`Port ${port} is in use`);
  expect(busy.stderr).not.toContain("Building");
  expect(xtask(copy, "serve", "--port", "many").stderr).toContain("--port takes a number");
});

test("serve reloads on each edit, and outlives a bad one", async ({ page, copy, start, edit }) => {
  const port = await freePort();
  const output = start("serve", "--open", "false", `--port=${port}`, "--public-url", "/week-3");
  await built.poll(output).toMatch(/==> Serving|^error/m);
  expect(output()).toContain(`Serving http://127.0.0.1:${port}/week-3/`);
  await page.goto(`http://127.0.0.1:${port}/`);
  await expectSavedFileNotToReload(page);
  expect(filesOfDist(copy).some(([, text]) => RELOADER.test(text))).toBe(false);

  edit(SCRIPT, (text) => `${text}\nconst unfinished = ;`);
  await rebuilt.poll(output).toContain("The build failed");
  expect(output()).toContain("const unfinished");
  await page.reload();
  await expect(page.locator(".board canvas")).toBeVisible();
  await expectScriptEditToReload(page, edit);

  edit("www/index.html", (text) => text.replace("</head>", '<meta id="edited" name="page">$&'));
  await reloadsTo(page, () => String(document.getElementById("edited")?.name), "page");

  const theme = fs.readdirSync("www", { recursive: true }).find((f) => f.endsWith("theme.css"));
  edit(join("www", theme), (text) => `${text}\n:host { --edited: style; }`);
  const style = () =>
    getComputedStyle(document.querySelector("hanoi-tower")).getPropertyValue("--edited");
  await reloadsTo(page, style, "style");

  await expectRustEditToReload(page, edit);
});

test("trunk build --release makes the same files as xtask", ({ copy }) => {
  skipWithoutTrunk(copy);
  const digests = (...task) => {
    for (const name of ["dist", ".build"]) {
      fs.rmSync(join(copy, name), { recursive: true, force: true });
    }
    const { status, stdout, stderr } = xtask(copy, ...task);
    expect(status, stdout + stderr).toBe(0);
    const digest = (text) => createHash("sha256").update(text).digest("hex");
    return filesOfDist(copy).map(([name, text]) => `${name} ${digest(text)}`);
  };
  expect(digests("trunk", "build", "--release")).toEqual(digests("package"));
});

test("trunk serve reloads on each edit", async ({ page, copy, start, edit }) => {
  skipWithoutTrunk(copy);
  const port = await freePort();
  const output = start("trunk", "serve", "--port", port);
  await built.poll(output).toMatch(/server listening|ERROR/);
  await page.goto(`http://127.0.0.1:${port}/`);
  await expectSavedFileNotToReload(page);
  await expectScriptEditToReload(page, edit);
  await expectRustEditToReload(page, edit);
});
