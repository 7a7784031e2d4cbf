// The scripts that load on use, when they are stale, and the one that is only a name.

import { readFileSync } from "node:fs";
import { expect, press, saved, test } from "./support/test.js";

const script = (name) => readFileSync(`dist/hanoi-${name}.js`, "utf8");
const restamped = (name) => script(name).replace(/ [\da-f]{12}"\]/, ' 000000000000"]');
/** As the first release wrote them. It must never be started. */
const unstamped = (name) =>
  `(s=>{s.${name}??=function(){throw Error("started")}})(globalThis[Symbol.for("hanoi-tower")]??={});`;

async function makeGif(page) {
  await press(page, "Share");
  await press(page, "Images");
  await press(page, "GIF");
}

const USES = {
  python: ["view=code", unstamped, (page) => press(page, "Run")],
  javascript: ["view=code&code=javascript", restamped, (page) => press(page, "Run")],
  compiler: [
    "view=code&code=java",
    restamped,
    (page) => page.getByLabel("Starters…").selectOption("Fibonacci"),
  ],
  editor: [
    "view=code",
    unstamped,
    (page) => expect(page.locator("hanoi-editor textarea")).toHaveValue(/def/),
  ],
  figures: ["disks=1", unstamped, makeGif],
  zip: ["view=practice&activity=homework", restamped, (page) => press(page, "SCORM package")],
  encodings: [
    "view=check",
    restamped,
    async (page) => {
      const file = { name: "out.txt", mimeType: "text/plain", buffer: Buffer.from("1 3\n") };
      await page.locator("[type=file]").setInputFiles(file);
      await expect(page.locator("textarea")).toHaveValue("1 3\n");
    },
  ],
};

for (const [name, [link, stale, use]] of Object.entries(USES)) {
  test(`hanoi-${name}.js from another build is refused by name`, async ({ page, open, site }) => {
    site.pages.set(`hanoi-${name}.js`, { body: stale(name) });
    await open(link);
    await use(page);
    await expect(page.getByText(`hanoi-${name}.js is from another build`)).toBeVisible();
  });
}

test("a stale part in a cache is passed by", async ({ page, open }) => {
  const cached = (url) => url.pathname.endsWith("hanoi-figures.js") && !url.search;
  await page.route(cached, (route) => route.fulfill({ body: restamped("figures") }));
  await open("disks=1");
  expect(String((await saved(page, () => makeGif(page))).subarray(0, 3))).toBe("GIF");
});

test("hanoi.js alone shows every view, beside any hanoi-views.js", async ({ page, host }) => {
  const views = ["start", "watch", "learn", "practice", "check", "code", "timing"];
  const main = readFileSync("dist/hanoi.js", "utf8");
  const scripts = [script("views"), unstamped("views"), main].map(
    (text) => `<script>${text}</script>`,
  );
  await host(
    scripts.join("") + views.map((view) => `<hanoi-tower view=${view}></hanoi-tower>`).join(""),
  );
  for (const each of [
    ".start",
    ".watch",
    ".learn",
    ".play-view",
    ".output",
    "hanoi-editor textarea",
    ".plot",
  ])
    await expect(page.locator(each)).toBeVisible();
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("without the detector, a file that is not UTF-8 gets its name and no verdict", async ({
  page,
  open,
}) => {
  await page.route("**/hanoi-encodings.js", (route) => route.abort());
  await open("view=check");
  // "1 3", and then a wrong total after the Korean for it, in CP949.
  const buffer = Buffer.from("1 3\n\xc3\xd1: 8\n", "latin1");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "k.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toHaveText(
    /k.txt was not opened.*hanoi-encodings.js could not/,
  );
  await expect(page.locator(".verdict")).toHaveCount(0);
});
