// Each view's main path, as a function that runs in the page, for browsers that Playwright cannot
// drive. It refers to nothing outside itself, so that it can be sent there as text.

export const VIEWS = ["start", "watch", "learn", "practice", "check", "code", "timing"];

/** Opens a view by its tab, and resolves once its main path has led to the right outcome. */
export async function follow(view) {
  const tower = document.querySelector("hanoi-tower");
  await tower.ready;
  const all = (selector) => [...tower.shadowRoot.querySelectorAll(selector)];

  async function until(what, find) {
    for (const start = Date.now(); Date.now() - start < 30_000; ) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const found = find();
      if (found) return found;
    }
    throw new Error(`${view}: no ${what} in: ${all(".app")[0].textContent}`);
  }
  const shows = (selector, text) =>
    until(`“${text}”`, () => all(selector).find((each) => each.textContent.includes(text)));
  async function press(name, scope = "") {
    const named = (button) => (button.getAttribute("aria-label") ?? button.textContent).trim();
    const find = () => all(`${scope} button`).find((button) => named(button) === name);
    (await until(`button “${name}”`, find)).click();
  }
  async function enter(selector, value) {
    const field = await until(selector, () => all(selector)[0]);
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
  }
  async function solveByHand(pegs = "ACABCBACBABCAC") {
    for (const [index, peg] of [...pegs].entries())
      await press(`${index % 2 ? "Put down on" : "Pick up from"} ${peg}`);
  }

  const paths = {
    async start() {
      await press("Tower of Hanoi");
      await shows(".timed", "the time for 4");
      await until("move", () => tower.move > 0n);
    },
    async watch() {
      await press("Watch");
      await enter(".speed input", "6");
      await press("Play");
      await until("last move", () => JSON.stringify(tower.position) === "[[],[],[3,2,1]]");
      await enter("[name=move]", "3");
      await shows(".frame-row.active", "hanoi(1, C, A, B)");
    },
    async learn() {
      await press("Learn");
      await solveByHand("AC");
      await shows(".response.good", "One disk");
    },
    async practice() {
      await press("Practice");
      await solveByHand();
      await shows(".notice.good", "7 moves");
    },
    async check() {
      await press("Check");
      await enter(".output textarea", "3\n1 2\n1 3\n2 3");
      await press("Yes");
      await shows(".verdict.good", "Correct");
      await enter(".output textarea", "7\n1 3\n1 2\n3 1\n1 3\n2 3\n2 1\n3 2");
      await shows(".verdict.bad", "");
    },
    async code() {
      await press("Code", ".tabs");
      await until("editor", () => all(".cm-editor")[0]);
      for (const language of ["JavaScript", "C++", "Java", "Python"]) {
        await enter(".own-code select", language);
        await until("fresh start", () => all(".verdict").length === 0);
        await press("Run");
        await shows(".verdict.good", "Correct");
      }
      const deep = "def f(n): return n and f(n - 1) + 1\nprint(f(1000))";
      await tower.trace({ language: "python", source: deep });
      await shows(".prints", "1000");
    },
    async timing() {
      await press("Timing");
      (await until("guess", () => all(".guess")[1])).click();
      await press("Straighten the curve");
      await shows(".story", "multiplies the time by");
    },
  };
  await paths[view]();

  const isPainted = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await until("picture", () => all("canvas").length > 0 && all("canvas").every(isPainted));
}
