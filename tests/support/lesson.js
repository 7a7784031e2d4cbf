// The whole lesson as a student does it, in either language.

/**
 * For each step, each task's attempts, with the right one last. Digits are keys: a peg or an option.
 * "#" types an answer, ">" presses the task's main button, and "" waits.
 */
export const TASKS = {
  rules: [["2", "13"], ["1212"]],
  small: [["1313", "321323"], ["13123213212313"]],
  friend: [
    ["1", "3", "2"],
    ["13", "restart", "121323"],
  ],
  recursion: [[">", "131232"], [">", "121323"], [">", "12"], [">"]],
  function: [
    ["sentences"],
    ["213", "restart", "123", "restart", "132"],
    ["312", "restart", "231", "restart", "213"],
    [">"],
  ],
  base: [["1"]],
  copies: [["1", "2", "3"], ["1", "2", "3"], ["1", "3", "2"], ["2", "3", "1"], [">"]],
  induction: [
    ["1", "2"],
    ["3", "0", "1", "2", "3", "4"],
  ],
  shortest: [
    ["1", "3", "2"],
    ["1", "2", "3"],
  ],
  levels: [
    ["2", "3", "1"],
    ["#31", "#14", "#15"],
    ["#30", "#31"],
    ["1", "2", "3"],
    [">", ">"],
    ["1", "3", "2"],
    [">", ">", ">"],
  ],
  doubling: [["1"], ["2", "3", "1"]],
  legend: [["1"], ["birthday"]],
  judge: [["1"]],
  total: [["#32", "#54", "#64"]],
  fibonacci: [["2", "3", "1"], [">"], ["1", "3"], ["memo"]],
  yours: [[]],
  pegs: [[">"], []],
  adjacent: [["1223123221231223"], []],
  cyclic: [["12231231231223"], []],
  binary: [[">"], ["eight"]],
  graph: [["13123213212313"]],
};

export const STEPS = Object.keys(TASKS);

/** Every animation frame counts as a quarter of a second, which is the most that the page takes. */
export const hasten = (page) =>
  page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (run) => request((now) => run(now * 20));
  });

export async function attempt(page, what) {
  const task = page.locator(".task");
  if (what === ">") await task.locator(".primary, .play").click();
  else if (what === "restart") await task.locator("button").last().click();
  else if (what === "eight")
    for (let move = 0; move < 8; move++) await task.locator("button").nth(3).click();
  else if (what === "memo") await task.locator("input").check();
  else if (what === "birthday") await task.locator("input").fill("2006-03-01");
  else if (what === "sentences")
    for (const line of await page.locator(".turning button").all()) await line.click();
  else if (what.startsWith("#")) {
    await task.locator(".field").fill(what.slice(1));
    await page.keyboard.press("Enter");
  } else {
    await page.locator("[part=app]").focus();
    await page.keyboard.type(what);
  }
}

export const nextButton = (page) => page.locator(".turns .onward");

/** Does a step's tasks, and calls `seen` before and after each attempt. It stays on the last task. */
export async function doStep(page, step, seen = () => {}) {
  for (const [index, attempts] of TASKS[step].entries()) {
    if (index > 0) await nextButton(page).click();
    await seen(`${step} ${index + 1}`, "start");
    for (const [at, what] of attempts.entries()) {
      await attempt(page, what);
      const isLast = at === attempts.length - 1;
      if (isLast) await page.locator(".learn.met").waitFor({ timeout: 45_000 });
      else if (step === "function" && what !== "restart") await page.locator(".response").waitFor();
      await seen(`${step} ${index + 1}`, isLast ? "done" : what);
    }
  }
}
