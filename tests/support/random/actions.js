// The things that a user or a host page can do. Each returns its name and, where the outcome is
// known beforehand, a function that checks the screen after it.

import { oneMoveApart, same } from "./judge.js";
import { ATTRIBUTES, BAD, CLASS, KEYS, PASTED, TYPED } from "./values.js";

const CONTROLS = "button, summary, input, select, textarea, .graph hanoi-canvas";

const fire = (target, type, Kind = Event, details = {}) =>
  target.dispatchEvent(
    new Kind(type, { bubbles: true, composed: true, cancelable: true, ...details }),
  );

function give(input, texts) {
  const chosen = new DataTransfer();
  for (const [name, text] of Object.entries(texts)) chosen.items.add(new File([text], name));
  input.files = chosen.files;
}

const unmoved = (before) => (after) => {
  if (!before.watching) return;
  same("the move", after.move, before.move);
  same("the position", after.position, before.position);
};

export function actionsOn(tower, random, showFrame) {
  const root = tower.shadowRoot;
  const pick = (list) => list[random(list.length)];
  const inReach = (selector) =>
    [...(root.querySelector("dialog[open]") ?? root).querySelectorAll(selector)].filter((each) =>
      each.checkVisibility(),
    );
  const spotOn = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { clientX: x + random(width), clientY: y + random(height) };
  };

  function operate(element) {
    element.focus();
    if (element.matches("select")) {
      element.selectedIndex = random(element.length);
    } else if (element.type === "file") {
      give(element, { "chosen.txt": pick(PASTED) });
    } else if (element.type === "range") {
      element.value = random(Number(element.max) + 1);
    } else if (element.type === "date") {
      element.value = pick(["", "0001-01-01", "2000-02-29", "9999-12-31"]);
    } else if (element.matches("textarea, input:not([type=checkbox])")) {
      if (!element.readOnly) element.value = pick(element.matches("input") ? TYPED : PASTED);
    } else {
      fire(element, "click", MouseEvent, spotOn(element));
      return "click";
    }
    fire(element, "input");
    fire(element, "change");
    return JSON.stringify(element.value);
  }

  function use(selector) {
    // A group first, or the many buttons of a tree would crowd out the rest.
    const all = inReach(selector);
    const group = pick([...new Set(all.map((each) => each.parentNode))]);
    const element = pick(all.filter((each) => each.parentNode === group));
    if (!element) return [`no ${selector}`];
    const name = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return [`${element.localName} “${name}”: ${operate(element)}`];
  }

  /** A file or the sandbox answers in real time, by when the walk would be elsewhere. */
  async function arrivalOf(selector) {
    for (let turn = 0; turn < 200 && !root.querySelector(selector); turn++) {
      await new Promise((resolve) => setTimeout(resolve, 25));
      await showFrame(0);
    }
  }

  const actions = {
    control: () => use(CONTROLS),
    content: () => use(`:is(${CONTROLS}):not(.header *)`),
    tab: () => use(".tabs button"),
    /** Fills in every blank and runs it, which single actions would hardly ever do. */
    async submit() {
      for (const blank of inReach(".blanks select")) if (blank.selectedIndex === 0) operate(blank);
      await showFrame(0);
      return use(".primary");
    },
    /** Goes into a homework, as a student or as its teacher. */
    async homework() {
      const tasks = pick(ATTRIBUTES.tasks) ?? "";
      for (const [name, value] of Object.entries({ view: "practice", activity: "homework", tasks }))
        tower.setAttribute(name, value);
      await showFrame(0);
      for (const field of inReach(".who input, .opening textarea")) operate(field);
      inReach(".who button")[0]?.click();
      await showFrame(0);
      const [[run], [opener]] = [inReach(".set-code .primary"), inReach(".opening [type=file]")];
      if (run) {
        run.click();
        await arrivalOf(".scrubber");
      } else if (tasks.startsWith("own-") && root.querySelector(".homework-bar")) {
        await arrivalOf(".own-quiz");
      } else if (opener && random(2)) {
        give(opener, CLASS);
        fire(opener, "change");
        await arrivalOf(".columns");
      }
      return [`into the homework “${tasks}”`];
    },
    key() {
      const key = pick(KEYS);
      const target = (random(2) && root.activeElement) || root.querySelector("dialog, .app");
      fire(target, "keydown", KeyboardEvent, { key, shiftKey: /^[A-Z]$/.test(key) });
      return [`key “${key}” on ${target.localName}`];
    },
    step(before) {
      const index = pick([0, 1, 1, 3, 3, 3, 3, 4]);
      inReach(".play-buttons button")[index]?.click();
      const { move, length, puzzle, position } = before;
      const check = (after) => {
        const wanted = [0n, move - 1n, move, move + 1n, length][index];
        same("the move", after.move, wanted < 0n || wanted > length ? move : wanted);
        if (after.move === move + 1n) oneMoveApart(position, after.position, puzzle.rule);
      };
      return [`play button ${index}`, puzzle?.byMove && !root.querySelector("dialog") && check];
    },
    play() {
      tower.play();
      return ["play()"];
    },
    seek({ isOwnPlayer, length }) {
      const move = isOwnPlayer ? (length * BigInt(random(1001))) / 1000n : 0n;
      tower.move = move;
      // It waits for a figure's own run, which a program that does not compile never has.
      const mayWait = !isOwnPlayer && tower.matches("[figure][source]");
      return [`move = ${move}`, !mayWait && ((after) => same("the move", after.move, move))];
    },
    async drag(before) {
      const [pegs] = inReach(".pegs");
      if (!pegs) return actions.content();
      // The opening screen plays on under a press on an empty peg. Only Pause is drawn with these.
      const isPlaying = root.querySelector(".stage .play rect");
      const types = pick(["down up", "down move up", "down move up", "down move cancel"]);
      for (const type of types.split(" ")) {
        const details = { ...spotOn(pegs), pointerId: 1, isPrimary: true };
        fire(pegs, `pointer${type}`, PointerEvent, details);
        await showFrame(random(100));
      }
      const check = ({ board, made }) => {
        const moved = JSON.stringify(board) !== JSON.stringify(before.board);
        // A friend in the lesson moves the smaller disks as one.
        const inBlocks = root.querySelector(".ticks");
        if (moved && !inBlocks && !isPlaying) oneMoveApart(before.board, board);
        same("the moves made", made, before.made === undefined ? made : before.made + moved);
      };
      return [`pointer ${types}`, check];
    },
    attribute() {
      const name = pick(Object.keys(ATTRIBUTES));
      const value = pick([null, ...ATTRIBUTES[name]]);
      if (value === null) tower.removeAttribute(name);
      else tower.setAttribute(name, value);
      return [`${name}=${JSON.stringify(value)}`];
    },
    badAttribute(before) {
      const [name, value] = [pick(Object.keys(ATTRIBUTES)), pick(BAD)];
      tower.setAttribute(name, value);
      // Setting one of these, to anything, starts an autoplaying element again.
      const restarts = name === "loop" || name === "autoplay";
      return [`${name}="${value}"`, !restarts && unmoved(before)];
    },
    /** Back to a classic tower, which has the fullest comparison. */
    plain() {
      for (const name of [
        "pegs",
        "rule",
        "start",
        "goal",
        "panels",
        "controls",
        "figure",
        "tasks",
      ]) {
        tower.setAttribute(name, "");
        tower.removeAttribute(name);
      }
      tower.setAttribute("view", pick(ATTRIBUTES.view));
      return [`a plain ${tower.getAttribute("view")} view`];
    },
    close() {
      const dialog = root.querySelector("dialog");
      if (!dialog) return actions.content();
      // The browser sends this event only with a real frame.
      return new Promise((resolve) => {
        dialog.addEventListener("close", () => resolve(["close the dialog"]));
        if (dialog.open) dialog.close();
      });
    },
    resize(before) {
      const [width, height] = [`${320 + random(960)}px`, pick(["", `${200 + random(700)}px`])];
      Object.assign(tower.style, { width, height });
      return [`resize to ${width} ${height}`, unmoved(before)];
    },
    async reinsert(before) {
      const away = random(2) === 1;
      tower.remove();
      if (away) await showFrame(random(500));
      document.body.append(tower);
      return [away ? "remove, and insert later" : "move in the document", unmoved(before)];
    },
    async wait(before) {
      const frames = Array.from({ length: 1 + random(3) }, () => pick([1, 16, 90, 240, 5000]));
      for (const milliseconds of frames) await showFrame(milliseconds);
      return [`frames of ${frames} ms`, !before.playing && unmoved(before)];
    },
  };

  const odds = { content: 8, wait: 6, attribute: 4, key: 3, step: 3, drag: 3, close: 2 };
  const hat = Object.keys(actions).flatMap((name) => Array(odds[name] ?? 1).fill(actions[name]));
  return (before) => pick(hat)(before);
}
