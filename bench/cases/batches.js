import { median } from "../race.js";

const FRESH_LOADS = 9;

/** The first thing that a page does, against the recursion. Solving and compiling are timed too. */
function firstRound() {
  const { recurseInto, indices, round } = bench;
  const target = new Uint16Array(65536);
  let solution;
  const fill = round(() => {
    solution ??= Hanoi.solve({ disks: 64 });
    for (const start of indices) solution.fill(start, target);
  });
  const recursion = round(() => indices.forEach(() => void recurseInto(target, 16)));
  return { whole: recursion.mean / fill.mean, first: recursion.first / fill.first };
}

export default async function batches({ open, report }) {
  const fresh = [];
  while (fresh.length < FRESH_LOADS) {
    // Each page has a context of its own, and so no compiled code from the one before.
    const page = await open("bench.html");
    // The browser is still busy starting processes, and that would fall on `fill` alone.
    await page.waitForTimeout(1000);
    fresh.push(await page.evaluate(firstRound));
    await page.close();
  }
  const ratios = fresh.map(({ whole }) => whole);
  report("fill on a fresh page against JavaScript recursion: median", median(ratios), "×", {
    least: 100,
  });
  report("  the lowest of nine loads", Math.min(...ratios), "×");
  report("  the highest", Math.max(...ratios), "×");
  report("  the first 256 batches alone: median", median(fresh.map(({ first }) => first)), "×");

  const page = await open("bench.html");
  const fill = await page.evaluate(() => {
    const { race, recurseInto, indices } = bench;
    const solution = Hanoi.solve({ disks: 64 });
    const [source, target] = [new Uint16Array(65536).fill(7), new Uint16Array(65536)];
    const each = (run) => () => indices.forEach(run);
    return race({
      fill: each((start) => solution.fill(start, target)),
      set: each(() => target.set(source)),
      recursion: each(() => recurseInto(target, 16)),
    });
  });
  report(
    "fill when warm, 65,536 moves from random starts of 64 disks",
    (256 * 65.536) / fill.fill,
    "M moves/s",
  );
  report("  against JavaScript recursion into a typed array", fill.recursion / fill.fill, "×", {
    least: 100,
  });
  report("  against Uint16Array.set", (100 * fill.set) / fill.fill, "%", { least: 65 });

  const text = await page.evaluate(() => {
    const { race, joinedText, writeText } = bench;
    const judge = (bytes) =>
      writeText({ disks: 20, from: 0, to: 2, base: 0 }, "judge", 2 ** 20, bytes);
    const kept = new Uint8Array(judge(new Uint8Array()));
    judge(kept);
    if (new TextDecoder().decode(kept) !== joinedText(20)) throw new Error("the texts differ");
    return race({
      kept: () => judge(kept),
      fresh: () => judge(new Uint8Array(kept.length)),
      joined: () => joinedText(20),
    });
  });
  report("judge text for 20 disks, as bytes in the caller's buffer", text.kept, "ms");
  report("  against JavaScript recursion that joins strings", text.joined / text.kept, "×", {
    least: 50,
  });
  report("  the same, allocating a new buffer each time", text.joined / text.fresh, "×");

  const queries = await page.evaluate(() => {
    const { race, recurseInto, indices } = bench;
    const solution = Hanoi.solve({ disks: 64 });
    const moves = new Uint16Array(65536);
    const ask = (name) => () => indices.forEach((k) => void solution[name](k));
    return race({
      recursion: () => recurseInto(moves, 16),
      moveAt: ask("moveAt"),
      positionAt: ask("positionAt"),
      stackAt: ask("stackAt"),
    });
  });
  for (const name of ["moveAt", "positionAt", "stackAt"]) {
    const moves = queries[name] / 256 / (queries.recursion / 65535);
    report(`${name} at 64 disks, in moves of JavaScript recursion`, moves, "moves", { most: 5000 });
  }

  const flat = await page.evaluate(() => {
    const buffer = new Uint16Array(65536);
    const stream = (disks) => () => {
      const solution = Hanoi.solve({ disks });
      for (let start = 0; start < 2 ** disks - 1; ) start += solution.fill(start, buffer);
    };
    const memoryAfter = (run) => {
      run();
      gc();
      return bench.wasmBytes() + performance.memory.usedJSHeapSize;
    };
    const memory = [memoryAfter(stream(20)), memoryAfter(stream(30))];
    return { ...bench.race({ small: stream(20), large: stream(30) }), memory };
  });
  report("time per move, 30 disks over 20", flat.large / 1024 / flat.small, "×", { most: 1.25 });
  report("wasm and JavaScript memory, 30 disks over 20", flat.memory[1] / flat.memory[0], "×", {
    most: 1.1,
  });
}
