// What Share says of each view, against what opens for a reader who has nothing stored.

import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { moves, play, tower } from "./support/oracle.js";
import { shownPosition } from "./support/pixels.js";
import { completeCode, playByKeys, signIn } from "./support/practice.js";
import { button, enter, expect, press, saved, test, write } from "./support/test.js";

const dialog = (page) => page.getByRole("dialog");
const packed = (work) => deflateSync(JSON.stringify(work)).toString("base64url");

async function visit(page, url) {
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await page.goto("about:blank");
  await page.goto(url);
}

async function followLink(page, promise) {
  await press(page, "Share");
  await expect(dialog(page)).toContainText(promise);
  await visit(page, await page.getByRole("textbox", { name: "Link", exact: true }).inputValue());
}

/** The editor draws only the lines in sight, so the whole is copied. */
async function programOf(page) {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  return page.locator(".cm-content").evaluate((content) => {
    const clipboardData = new DataTransfer();
    content.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain");
  });
}

test("a game opens with its moves, and its figures are of its own board", async ({
  page,
  open,
}) => {
  await open("view=practice&disks=4&move=9");
  const made = moves(4, 0, 1).slice(0, 5);
  await playByKeys(page, made);
  await followLink(page, "with the moves made so far");
  await expect(page.locator(".tally dd").first()).toHaveText("5");
  await press(page, "Undo");
  const position = play(tower(4), made.slice(0, 4));
  await expect.poll(() => shownPosition(page)).toEqual(position);
  await press(page, "Share");
  await press(dialog(page), "Images");
  await expect.poll(() => shownPosition(page.locator(".image-preview"))).toEqual(position);
  const label = await page.locator(".hand .board").getAttribute("aria-label");
  expect(String(await saved(page, () => press(page, "Board: SVG")))).toContain(label);
});

test("the blanks open as they are filled", async ({ page, open }) => {
  await open("view=practice&activity=complete");
  await completeCode(page);
  await followLink(page, "the blanks as they are filled");
  await expect(page.getByLabel("Second call, argument 2")).toHaveValue("via");
  await press(page, "Run");
  await expect(page.locator(".results")).toContainText("7 moves");
});

test("Check's output and pasted timings travel in the link", async ({ page, open }) => {
  await open("view=check");
  const output = "1 2\n1 3\n2 3\n끝 <b>&#%";
  await page.getByLabel("Your program's output").fill(output);
  await followLink(page, "It opens with this output");
  await expect(page.getByLabel("Your program's output")).toHaveValue(output);
  await press(page, "Timing");
  await button(page, "Measure again").waitFor();
  await press(page, "Your own program");
  await page.getByLabel("Paste its timings").fill("n ms\n10 3\n11 9\n12 27");
  await followLink(page, "It opens with your pasted times and these measurements");
  await expect(page.getByRole("row", { name: "Your program" })).toContainText("3.00×");
});

test("Set homework gives the homework, and a student's link nothing of theirs", async ({
  page,
  open,
}) => {
  await open("view=practice&activity=homework&code=java&names=L,M,R");
  await expect(page.getByLabel("Link for students")).toHaveValue(/code=java&names=L,M,R/);
  await enter(page, "Title", "Week 3");
  await press(page, "Remove task 2");
  await followLink(page, "as students get it");
  await expect(page.locator(".sign-in").locator("h2, li")).toHaveText([
    "Week 3",
    "Play, 4 disks",
    "Fix, 4 disks",
    "Write, 8 disks",
  ]);
  await signIn(page, "S1");
  await expect(page.locator(".purpose")).toHaveText(/to [LMR]\./);
  await followLink(page, "Yours, and your answers, are left out");
  await expect(page.locator(".sign-in")).not.toContainText("S1");
  await press(page, "Watch");
  await followLink(page, "what you see now");
  await press(page, "Practice");
  await expect(page.locator(".hand")).toBeVisible();
});

test("a long program is packed into the link, and a longer one only into a file", async ({
  page,
  open,
  site,
}) => {
  const lines = (count, line) =>
    Array.from({ length: count }, (_, at) => `# ${line(at)}`).join("\n");
  const long = lines(400, (at) => `원판 ${at}개를 옮긴다`);
  await open("view=code");
  await write(page, long);
  await followLink(page, "It opens with this program");
  await expect.poll(() => programOf(page)).toBe(long);

  const noise = lines(300, (at) => createHash("sha256").update(String(at)).digest("base64"));
  await write(page, noise);
  await press(page, "Share");
  await expect(dialog(page)).toContainText(
    "too long for a link, and is left out. File carries it.",
  );
  await expect(dialog(page)).not.toContainText("It opens with this program");
  await press(dialog(page), "File");
  await expect(dialog(page)).toContainText("It opens with this program");
  const body = await saved(page, () => press(page, "Download as one HTML file"));
  site.pages.set("long.html", { body });
  await visit(page, `${site.url}long.html`);
  await expect.poll(() => programOf(page)).toBe(noise);
  await expect(page).toHaveURL(/view=code/);
  await page.reload();
  await expect.poll(() => programOf(page)).toBe(noise);
});

test("work of version 1 opens, and the reader's own comes back after it", async ({
  page,
  open,
}) => {
  const field = page.getByLabel("Your program's output");
  await open("view=check");
  await field.fill("mine");
  await open(`view=check&work=${packed({ version: 1, output: "1 3" })}`);
  await expect(field).toHaveValue("1 3");
  await open("view=check");
  await expect(field).toHaveValue("mine");
});

test("work that is cut, swollen, newer or of another view is refused", async ({ page, open }) => {
  for (const work of [
    packed({ version: 1, answer: "AC AB CB" }).slice(0, -4),
    packed({ version: 1, answer: "AC AC" }),
    packed({ version: 2, answer: "AC" }),
    packed({ version: 1, output: "1 3" }),
    packed({ version: 1, answer: "AC", padding: " ".repeat(65 << 20) }),
  ]) {
    await open(`view=practice&work=${work}`);
    await expect(page.getByRole("alert")).toContainText("The link may have been cut short");
    await expect(page.locator(".tally dd").first()).toHaveText("0");
  }
});

test("where a frame forbids downloads, a result gets out as text or by a new tab", async ({
  page,
  open,
  host,
}) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await host(`<iframe sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" width="1200"
    height="680" src="index.html#view=practice&homework=Quiz&tasks=complete-3"></iframe>`);
  const frame = page.frameLocator("iframe");
  await signIn(frame, "S1", "김하늘");
  await completeCode(frame);
  await press(frame, "Save result file");
  await expect(frame.locator(".offer")).toContainText(
    "If hanoi-S1-김하늘-Quiz.json did not arrive",
  );
  await expect(frame.locator("[part=app]")).not.toContainText("Saved");
  const text = await frame.locator(".offer textarea").inputValue();
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    frame.getByRole("link", { name: "Open in a new tab" }).click(),
  ]);
  expect(String(await saved(popup, () => popup.getByRole("link").click()))).toBe(text);
  expect(downloads).toEqual([]);

  await open("view=practice&activity=homework");
  await page.getByLabel("Or paste results here").focus();
  await page.keyboard.insertText(text);
  await expect(page.locator(".marks tr").last().locator("th, td")).toHaveText([
    "S1",
    "김하늘",
    "6",
    "6",
  ]);
});
