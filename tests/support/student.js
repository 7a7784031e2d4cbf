/**
 * Runs in the page, so that hundreds of screens take one round trip. It reads numbers, pegs and
 * calls, and leaves out the words around them, which may change.
 */
export function student() {
  const tower = document.querySelector("hanoi-tower");
  const all = (selector, scope = tower.shadowRoot) => [...scope.querySelectorAll(selector)];
  const one = (selector, scope) => all(selector, scope)[0];
  const facts = (node) => (node?.textContent.match(/\b(\d+|[A-F])\b/g) ?? []).join(" ");
  const call = (code) => code.textContent.replace(/^hanoi\(|[,) ]/g, "").replace("(", ":");
  const places = (pegs) =>
    pegs
      .flatMap((stack, peg) => stack.map((disk) => [disk, "ABCDEF"[peg]]))
      .sort(([a], [b]) => b - a)
      .map(([, peg]) => peg)
      .join("");

  /** The peg of each disk, largest first, from a label such as "Peg A: 6–4, 1. Peg B: empty." */
  function board({ ariaLabel }) {
    const expand = (_, high, low) => "654321".slice(6 - high, 7 - low);
    const [, ...pegs] = ariaLabel.replace(/(\d)–(\d)/g, expand).split(/\b[ABC]\b/);
    return places(pegs.map((text) => text.match(/\d/g) ?? []));
  }

  /** The element draws in microtasks. Waiting for no more than those spares every paint. */
  async function drawn() {
    for (let turn = 0; turn < 8; turn++) await null;
  }

  async function click(target) {
    target.click();
    await drawn();
  }

  async function go(link) {
    const oldURL = location.href;
    history.replaceState(null, "", `#${link}`);
    dispatchEvent(new HashChangeEvent("hashchange", { oldURL, newURL: location.href }));
    await drawn();
  }

  let puzzle;

  /** A change of address is slow, so further steps of the same link go in as attributes. */
  async function goToStep(link) {
    const [rest, step] = link.split("&step=");
    if (rest === puzzle) {
      tower.setAttribute("move", "0");
      tower.setAttribute("step", step);
      await drawn();
    } else await go(`${link}&panels=code,stack`);
    puzzle = rest;
  }

  async function signIn(name) {
    const leave = one(".homework-bar .link");
    if (leave) await click(leave);
    // The first release had one field, whose text is now the ID.
    for (const [field, value] of Object.entries({ student: name, name: "A name" }))
      Object.assign(one(`[name=${field}]`), { value }).dispatchEvent(new Event("input"));
    await click(one(".who button"));
  }

  const question = () => ({
    kind: /of-(\w+)/.exec(one(".choices").className)[1],
    calls: all(".chain code").slice(1).map(call).join(" "),
    line: Number(one(".line.running").dataset.number),
    board: board(one(".stage .board")),
    options: all(".choices button").map((option) =>
      one(".board", option) ? board(one(".board", option)) : facts(option),
    ),
  });

  /** The task on screen, as far as it has been done. */
  function task() {
    if (one(".choices")) return { number: facts(one(".question .muted")), ...question() };
    if (one(".question")) return { score: facts(one(".question h2")) };
    const [pegs, position] = [facts(one(".purpose")), board(one(".stage .board"))];
    if (!one(".blanks")) return { pegs, position, moves: all(".tally dd").map(facts).join(" of ") };
    const chosen = (scope) => all("select", scope).map(({ selectedIndex }) => selectedIndex);
    const steps = all(".line:has(.movers)").map((line) =>
      one("select", line) ? all("select", line).map(({ value }) => value) : "move",
    );
    return { pegs, position, base: chosen(one(".blanks > .row"))[0], steps };
  }

  /** Only an answer shows which option is right, so this uses the questions up. */
  async function questions() {
    const asked = [];
    while (one(".choices")) {
      const shown = question();
      await click(one(".choices button"));
      asked.push({ ...shown, right: all(".choices button").indexOf(one(".choices .right")) });
      await click(one(".question .primary"));
    }
    return asked;
  }

  async function eachTask(read) {
    const found = [];
    for (const index of all(".tasks button").keys()) {
      await click(all(".tasks button")[index]);
      found.push(await read());
    }
    return found;
  }

  const homework = async () => ({
    student: one(".homework-bar b")?.textContent ?? "",
    points: all(".tasks button").map((tab) => Number(/(\d)\/6/.exec(tab.textContent)[1])),
    current: all(".tasks button").indexOf(one(".tasks [aria-pressed=true]")),
    tasks: await eachTask(task),
  });

  /** The stack draws only the rows in sight, so it is given room for the deepest. */
  const roomy = new CSSStyleSheet();
  roomy.replaceSync(".stack hanoi-rows { flex: 0 0 200em !important; max-height: none }");

  return {
    /** What a student who has not begun is asked. */
    async drawnFor(link, name) {
      localStorage.clear();
      await go(link);
      await signIn(name);
      const shown = one(".homework-bar b").textContent;
      return { shown, tasks: await eachTask(() => (one(".choices") ? questions() : task())) };
    },

    /** The work of this student, or with no name that of the one who is remembered. */
    async resumed(link, name) {
      await go(link);
      if (name) await signIn(name);
      else if (one(".resume")) await click(one(".resume button"));
      return homework();
    },

    async stepAt(link) {
      const sheets = tower.shadowRoot.adoptedStyleSheets;
      if (!sheets.includes(roomy)) sheets.push(roomy);
      await goToStep(link);
      const rows = () => all(".stack .frame-row:not(.ghost)");
      const depth = Number.parseInt(facts(one(".stack .depth")), 10);
      while (rows().length <= depth) await new Promise(requestAnimationFrame);
      const waiting = (row) => `${call(one("code", row))}@${facts(row.lastElementChild)}`;
      const [running, callee] = [one(".line.running"), one(".frame-row.ghost code")];
      return {
        move: String(tower.move),
        position: places(tower.position),
        stack: [...rows().slice(0, -1).map(waiting), call(one("code", rows().at(-1)))].join(" "),
        callee: callee && call(callee),
        line: Number(running?.dataset.number ?? 0),
        event: running?.classList[2],
        refused: one(".notices").textContent.trim() ? true : undefined,
      };
    },
  };
}
