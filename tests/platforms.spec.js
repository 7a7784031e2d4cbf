// A homework inside a learning platform.

import { createHash } from "node:crypto";
import { packageOf, platformPage, unzip } from "./support/platform.js";
import { answerQuestions, rightOption, signIn, solverOnScreen, task } from "./support/practice.js";
import { button, expect, press, test, write } from "./support/test.js";

const STUDENT = { core: { student_id: "20260001", student_name: "김, 민수" } };

async function launch({ page, host, site }, kept) {
  await host(platformPage(site, kept));
  const frame = await (
    await page.frameLocator("iframe").locator("iframe").elementHandle()
  ).contentFrame();
  await frame.locator(".homework-bar").waitFor();
  return frame;
}

/** The page is left first, or it would store its work again. */
async function onAnotherDevice({ page, host }) {
  await host("");
  await page.evaluate(() => {
    for (const area of [localStorage, sessionStorage]) area.clear();
  });
}

test("a SCORM package takes its student from the platform, reports, and resumes", async ({
  page,
  open,
  host,
  site,
}) => {
  const files = unzip(await packageOf(page, open, "3주차 <A&B>", ["Predict", "Write"]));
  expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
  expect(String(files["imsmanifest.xml"])).toContain("<title>3주차 &lt;A&amp;B&gt;</title>");
  site.pages.set("sco.html", { body: files["index.html"] });
  const here = { page, host, site };
  const kept = () => page.evaluate("kept");
  const standing = async () => {
    const { core } = await kept();
    return `${core.score.raw} ${core.lesson_status}`;
  };

  site.requests.length = 0;
  let frame = await launch(here, STUDENT);
  await expect(frame.locator(".homework-bar")).toContainText("20260001 김, 민수 · 0 of 12");
  await expect(button(frame, "Change student")).toHaveCount(0);
  await frame
    .locator(".choices button")
    .nth(await rightOption(frame))
    .click();
  await expect.poll(standing).toBe("8.33 incomplete");

  await task(frame, 2);
  let before = await kept();
  // The point can then come only with the platform's copy, which must leave the tab at its task.
  await host("");
  await page.evaluate("localStorage.clear()");
  frame = await launch(here, before);
  await expect(frame.locator(".homework-bar")).toContainText("1 of 12");
  await expect(frame.locator(".tasks [aria-pressed=true]")).toContainText("2. Write");

  await onAnotherDevice(here);
  frame = await launch(here, before);
  await answerQuestions(frame, 3, 1);
  await expect.poll(standing).toBe("33.33 incomplete");
  await task(frame, 2);
  const right = await solverOnScreen(frame);
  const editor = frame.getByRole("textbox", { name: "Your program" });
  await write(page, right, editor);
  // What is typed just before leaving is not lost.
  await expect(editor).toContainText("def go");
  await frame.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)));
  await frame.goto("about:blank");
  expect(await page.evaluate("[errors, API.isTerminated(), API.cmi.core.toJSON().exit]")).toEqual([
    [],
    true,
    "suspend",
  ]);

  before = await kept();
  await onAnotherDevice(here);
  frame = await launch(here, before);
  await expect(frame.locator(".cm-content")).toContainText("def go");
  const noise = Array.from({ length: 150 }, (_, at) =>
    createHash("sha256").update(`${at}`).digest("base64"),
  );
  await write(page, `${right}# ${noise.join("")}`, frame.locator(".cm-content"));
  await press(frame, "Run");
  await expect.poll(standing).toBe("83.33 completed");
  await expect(frame.locator(".notice")).toHaveText(
    /score was sent.*task 2 is too long.*this browser only/,
  );

  before = await kept();
  frame = await launch(here, before);
  await task(frame, 2);
  await expect(frame.locator(".cm-content")).toContainText(noise[0]);
  await onAnotherDevice(here);
  frame = await launch(here, before);
  await expect(frame.locator(".homework-bar")).toContainText("10 of 12");
  await expect(frame.locator(".notice")).toContainText("in the browser where you did it");
  await expect.poll(standing).toBe("83.33 completed");
  expect(await page.evaluate("errors")).toEqual([]);
  expect(site.requests.filter((path) => /hanoi/.test(path))).toEqual([]);

  await page.evaluate(() => Object.assign(API, { LMSCommit: () => "false" }));
  await task(frame, 2);
  await write(page, "x", frame.locator(".cm-content"));
  await expect(frame.locator(".notice.bad")).toContainText("did not take your work");

  frame = await launch(here, { core: { student_id: "20260003", student_name: "박" } });
  await answerQuestions(frame, 3);
  await press(frame, "Hand it in as it is");
  await expect.poll(standing).toBe("25 completed");
  await expect(frame.locator(".stands")).toHaveText("Handed in, with task 2 unfinished.");

  frame = await launch(here, {
    core: { student_id: "20260002", student_name: "이하늘", credit: "no-credit" },
  });
  await expect(frame.locator(".homework-bar")).toContainText("20260002 이하늘 · 0 of 12");
  await expect(frame.locator(".notice.bad")).toContainText("records no score");

  await onAnotherDevice(here);
  await page.goto(`${site.url}sco.html`);
  await expect(page.locator(".sign-in")).toContainText("No learning platform was found");
});

test("a homework that is no package leaves its host's SCORM session alone", async ({
  page,
  host,
  site,
}) => {
  site.pages.set("sco.html", {
    body: '<script src="hanoi.js"></script><hanoi-tower view="practice" tasks="play-3"></hanoi-tower>',
  });
  await host(platformPage(site, STUDENT));
  await expect(
    page.frameLocator("iframe").frameLocator("iframe").locator(".sign-in"),
  ).toBeVisible();
  expect(await page.evaluate("API.isNotInitialized()")).toBe(true);
});

test("in a frame it speaks SPLICE: a score from 0 to 1, and a state that brings the student back", async ({
  page,
  host,
}) => {
  const splicing = async (state, tasks = "play-3,predict-3") => {
    await host(`<script>reports = []; onmessage = ({ data, source }) => {
        if (data.subject === "SPLICE.reportScoreAndState") reports.push(data);
        if (data.subject !== "SPLICE.getState") return;
        const subject = "SPLICE.getState.response";
        source.postMessage({ subject, message_id: "another", state: null }, "*");
        source.postMessage({ subject, message_id: data.message_id, state: ${JSON.stringify(state)} }, "*");
      }</script>
      <iframe sandbox="allow-scripts" width="1200" height="680" src="index.html#view=practice&tasks=${tasks}"></iframe>`);
    return page.frameLocator("iframe");
  };
  let frame = await splicing(null);
  await signIn(frame, "S1", "Kim");
  await task(frame, 2);
  await answerQuestions(frame, 3);
  await expect.poll(() => page.evaluate("reports.at(-1)?.score")).toBe(0.25);
  const state = await page.evaluate("reports.at(-1).state");

  frame = await splicing(state);
  await expect(frame.locator(".homework-bar")).toContainText("S1 Kim · 3 of 12");
  await expect
    .poll(() => page.evaluate("[...new Set(reports.map(({ score }) => score))]"))
    .toEqual([0.25]);
  frame = await splicing(state, "play-4,predict-3");
  await expect(frame.locator(".sign-in")).toBeVisible();
});
