import { expect, test } from "@playwright/test";
import { modelWith, product, ran } from "../support/in-node.js";
import { moves, positionAfter, seeded } from "../support/oracle.js";

test("a recursion with no pegs is stepped into, over and out of, and laid out", async () => {
  const { Player, Recording, stepsOf, layOutTree, recordedSource } = await product();
  const source = "def fib(n):\n  if n > 1:\n    fib(n - 1)\n    fib(n - 2)\nfib(5)";
  const { tape } = await ran("python", { source, traced: true });
  const stacks = [];
  function fib(n, open) {
    stacks.push([...open, n].join());
    if (n > 1) for (const less of [1, 2]) fib(n - less, [...open, n]);
  }
  fib(5, []);
  const player = new Player(stepsOf(new Recording(tape, true)), { speed: 1, by: "line" });
  const stack = () => player.moment.frames.map(({ parameters }) => parameters[0].value).join();

  const entered = [];
  for (; !player.atEnd; player.stepInto(1))
    if (player.moment.event === "enter" && player.step > 0n) entered.push(stack());
  expect(entered).toEqual(stacks);

  player.seek(4n);
  player.stepOver(1);
  expect([stack(), player.moment.event, player.moment.site]).toEqual(["5", "resume", 3]);
  const size = { width: 1200, height: 400, em: 16 };
  const { nodes } = layOutTree(player.seen, recordedSource(""), 0, size);
  expect(nodes.slice(0, 2).map(({ words, state }) => [words[0].text, state])).toEqual([
    ["5", "active"],
    ["4", "done"],
  ]);
  player.stepOut(1);
  expect(stack()).toBe("");
});

test("whatever is pressed, and when, the board is the one after the counter's move", async () => {
  const random = seeded(14);
  const { player } = await modelWith({ disks: "5" });
  const all = moves(5);
  const way = () => (random(3) ? 1 : -1);
  const actions = [
    () => player.toggle(),
    () => player.tick(random(40) / 100),
    () => player.tick(random(40) / 100),
    () => player.stepOnce(way()),
    () => player.stepInto(way()),
    () => player.stepOver(way()),
    () => player.stepOut(way()),
    () => player.seekMove(random(32)),
    () => player.setPace({ speed: [1, 4, 60][random(3)], by: ["move", "line"][random(2)] }),
  ];
  const wrong = [];
  let flights = 0;
  for (let turn = 0; turn < 5000; turn++) {
    actions[random(actions.length)]();
    const { move, position, flight, passage } = player;
    if (String(position.join("|")) !== positionAfter(5, move).join("|")) wrong.push(turn);
    if (passage?.over !== "move") continue;
    flights += 1;
    const { from, to } = all[Number(move) - (passage.direction > 0 ? 1 : 0)];
    const route = passage.direction > 0 ? [from, to] : [to, from];
    if (String([flight.from, flight.to]) !== String(route)) wrong.push(turn);
  }
  expect(wrong).toEqual([]);
  expect(flights).toBeGreaterThan(300);
});

test("a call that is stepped over carries its disks as one block, either way", async () => {
  const { player } = await modelWith({ disks: "4", step: "3" });
  player.stepOver(1);
  expect([player.move, player.flight]).toEqual([7n, { count: 3, from: 0, to: 1, fraction: 0 }]);
  player.stepOver(-1);
  expect([player.move, player.flight]).toEqual([0n, { count: 3, from: 1, to: 0, fraction: 0 }]);
  player.tick(1);
  expect([player.flight, player.moving]).toEqual([undefined, false]);
});

test("the fastest speed plays all 64 disks in about ten seconds", async () => {
  const { player } = await modelWith({ disks: "64", speed: "1.85e18" });
  let frames = 0;
  for (player.play(); player.playing; player.tick(1 / 60)) frames += 1;
  expect([Math.round(frames / 60), player.move]).toEqual([10, 2n ** 64n - 1n]);
});
