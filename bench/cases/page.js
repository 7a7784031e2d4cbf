import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** Frames a second over three seconds, or over an idle page's for the baseline. */
function frameRate(page, playing) {
  return page.evaluate(async (playing) => {
    const tower = document.querySelector("hanoi-tower");
    if (playing) tower.play();
    const frame = () => new Promise(requestAnimationFrame);
    for (let warm = 0; warm < 30; warm++) await frame();
    const start = await frame();
    let [frames, now] = [0, start];
    for (; now - start < 3000; frames++) now = await frame();
    return (1000 * frames) / (now - start);
  }, playing);
}

async function throttle(page, rate) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
}

/** From the last byte of the script until the frame after the board's first disk was drawn, in a new browser context. */
async function firstFrame(open, path) {
  const page = await open(path, async (blank) => {
    await throttle(blank, 4);
    await blank.addInitScript(() => {
      const { roundRect } = CanvasRenderingContext2D.prototype;
      globalThis.painted = new Promise((resolve) => {
        CanvasRenderingContext2D.prototype.roundRect = function (...box) {
          CanvasRenderingContext2D.prototype.roundRect = roundRect;
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(0);
          roundRect.apply(this, box);
        };
      });
    });
  });
  const time = await page.evaluate(async () => {
    const script = performance
      .getEntriesByType("resource")
      .find(({ name }) => name.endsWith("hanoi.js"));
    return (await painted) - script.responseEnd;
  });
  await page.context().close();
  return time;
}

/** Milliseconds for each of 200 seeks, in order: until it is laid out, and until it is painted. */
function seeks(page) {
  return page.evaluate(async () => {
    const tower = document.querySelector("hanoi-tower");
    const [laidOut, painted] = [[], []];
    for (let i = 1n; i <= 300n; i++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      tower.setAttribute("step", BigInt.asUintN(67, i * 0x59e3779b97f4a7c15n));
      // The element draws in microtasks, its canvases last.
      for (let turn = 0; turn < 8; turn++) await null;
      tower.getBoundingClientRect();
      laidOut.push(performance.now() - start);
      // A message is handled only after this frame's style, layout and paint.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      painted.push(performance.now() - start);
    }
    return [laidOut, painted].map((times) => times.slice(100).sort((a, b) => a - b));
  });
}

export default async function page({ open, report }) {
  report("hanoi.js, gzipped", gzipSync(readFileSync("dist/hanoi.js")).length / 1000, "kB", {
    most: 300,
  });

  for (const [screen, path] of [
    ["the opening screen", ""],
    ["Watch", "#v=1"],
  ]) {
    const loads = [];
    for (let load = 0; load < 7; load++) loads.push(await firstFrame(open, path));
    loads.sort((a, b) => a - b);
    report(`first frame of ${screen}, CPU 4× slower: median`, loads[3], "ms", { most: 500 });
  }

  const seeking = await open("#disks=64");
  const [laidOut, painted] = await seeks(seeking);
  const lone = await open("#disks=64&panels=board&controls=none");
  const [boardAlone] = await seeks(lone);
  await lone.close();
  report("seek to a random line of 64 disks, every panel laid out: median", laidOut[100], "ms");
  report("  95th percentile", laidOut[190], "ms", { most: 8 });
  report("  median against that of the board alone", laidOut[100] / boardAlone[100], "×");
  report("  median with the paint", painted[100], "ms");
  const idle = await frameRate(seeking, false);
  report("frame rate of the idle page", idle, "frames/s");
  await seeking.close();

  for (const slowdown of [1, 4]) {
    for (const speed of ["", "1", "16", "1e6", "1.85e18"]) {
      const playing = await open(speed && `#disks=64&speed=${speed}`);
      if (!speed) await playing.waitForTimeout(2000);
      await throttle(playing, slowdown);
      const what = speed ? `64 disks at ${speed} moves/s` : "the opening screen";
      const work = `  playing ${what}${slowdown > 1 ? ", CPU 4× slower" : ""}`;
      report(work, (100 * (await frameRate(playing, true))) / idle, "% of idle", { least: 95 });
      await playing.close();
    }
  }
}
