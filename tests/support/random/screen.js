// What an element shows, read from its shadow root in either language.

const numbers = (text) => text.replace(/(\d),(?=\d{3})/g, "$1").match(/\d+/g) ?? [];

/** "Peg A, bottom to top: 5–3, 1. Peg B is empty." */
function described(board) {
  const run = (text) => {
    const [first, last = first] = text.split("–").map(Number);
    return Array.from({ length: first - last + 1 }, (_, i) => first - i);
  };
  const sentences = board.ariaLabel.split(".").slice(0, -1);
  return sentences.map((sentence) => (sentence.split(": ")[1]?.split(", ") ?? []).flatMap(run));
}

/** As the Watch view's full controls show it. An end that is a position has the peg −1. */
function puzzleOn(root) {
  const bar = root.querySelector(".set-up");
  if (!bar) return undefined;
  const groups = [...bar.querySelectorAll(".labelled[role=group]")].map((group) => [
    ...group.querySelectorAll("button"),
  ]);
  const chosen = (group) => group.findIndex((button) => button.ariaPressed === "true");
  const starting = (text) => groups.find(([first]) => first.textContent.startsWith(text));
  const [by, from, to] = groups;
  const base = starting("n ==");
  const game = bar.querySelector("select").selectedIndex;
  return {
    names: to.map((button) => button.textContent),
    from: chosen(from),
    to: chosen(to),
    rule: { 4: "adjacent", 5: "cyclic" }[game] ?? "classic",
    base: base && chosen(base),
    viaLast: chosen(starting("src")) === 1,
    byMove: chosen(by) === 0,
  };
}

function stackOn(root) {
  // The lesson's, and that of a program with no pegs, have other rows.
  const panel = root.querySelector(".watch .stack");
  if (!panel) return undefined;
  const call = (row) => row.querySelector("code").textContent;
  return {
    depth: Number(numbers(panel.querySelector(".depth").textContent)[0]),
    waiting: [...panel.querySelectorAll(".frame-row:not(.active, .ghost)")].map(call),
    running: call(panel.querySelector(".frame-row.active")),
  };
}

function treeOn(root) {
  const [done, , pending] = [...root.querySelectorAll(".tree .legend span")].map(
    (key) => key.textContent,
  );
  const all = [...root.querySelectorAll(".tree hanoi-sized button")];
  // Of a row of dots too close to press, only the running one has a button.
  const isAlone = (node, at) =>
    at > 0 && all.filter(({ style }) => style.top === node.style.top).length === 1;
  return all
    .filter((node, at) => !isAlone(node, at))
    .map(({ title, style }) => ({
      call: title.slice(0, title.indexOf(")") + 1),
      state: title.endsWith(done) ? "done" : title.endsWith(pending) ? "pending" : "open",
      row: style.top,
    }));
}

export function screenOf(tower) {
  const root = tower.shadowRoot;
  const one = (selector) => root.querySelector(selector);
  const [board, scrubber, tally] = [".stage .board", ".scrubber", ".progress .tally dd"].map(one);
  // The two languages name the move and the length in opposite orders.
  const [counter, length] = numbers(scrubber?.ariaValueText ?? "")
    .map(BigInt)
    .sort((a, b) => Number(a - b));
  return {
    failure: one(".failure")?.textContent,
    watching: Boolean(one(".watch")),
    byHand: Boolean(one(".hand")),
    isOwnPlayer: Boolean(scrubber && one(".watch, .output, .own-code")),
    playing: one("hanoi-announcer")?.playing,
    speedStop: one(".speed input")?.valueAsNumber,
    move: tower.move,
    position: tower.position,
    board: board ? described(board) : undefined,
    counter,
    length,
    made: tally ? Number(numbers(tally.textContent)[0]) : undefined,
    puzzle: puzzleOn(root),
    stack: stackOn(root),
    tree: treeOn(root),
  };
}
