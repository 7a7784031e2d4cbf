import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../race.js";

/** From choosing the file to the verdict, and the longest that the page went without a frame. */
async function checkFile(page, path) {
  await page.evaluate(() => {
    globalThis.timed = new Promise((resolve) => {
      const root = document.querySelector("hanoi-tower").shadowRoot;
      const begin = () => {
        const start = performance.now();
        let [last, stall, verdict] = [start, 0];
        addEventListener(
          "hanoi-result",
          ({ detail }) => {
            verdict = detail.verdict;
          },
          { once: true },
        );
        requestAnimationFrame(function frame() {
          const now = performance.now();
          [last, stall] = [now, Math.max(stall, now - last)];
          if (verdict) resolve({ verdict, stall, time: now - start });
          else requestAnimationFrame(frame);
        });
      };
      root.addEventListener("change", begin, { capture: true, once: true });
    });
  });
  await page.locator("[type=file]").setInputFiles(path);
  const { verdict, ...figures } = await page.evaluate("timed");
  if (verdict !== "optimal") throw new Error(`${path}: ${verdict}`);
  return figures;
}

export default async function check({ open, report }) {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  for (const format of ["pairs", "sentence"]) {
    const figures = [];
    for (const disks of [20, 24]) {
      const path = join(folder, "output.txt");
      const file = openSync(path, "w");
      execFileSync("target/release/hanoi", ["solve", disks, "--format", format], {
        stdio: ["ignore", file, "inherit"],
      });
      closeSync(file);
      const page = await open("#view=check");
      await page.locator("[type=file]").waitFor({ state: "attached" });
      const runs = [];
      for (let round = 0; round < 3; round++) runs.push(await checkFile(page, path));
      figures.push(["time", "stall"].map((key) => median(runs.map((run) => run[key]))));
      await page.close();
    }
    const [[small, smallStall], [large, largeStall]] = figures;
    report(`checking 20 disks as ${format}, from a file to the verdict`, small, "ms", {
      most: 1000,
    });
    report("  24 disks against that", large / small, "×", { most: 17 });
    report("  longest wait for a frame: 20 disks", smallStall, "ms");
    report("  24 disks", largeStall, "ms");
  }
  rmSync(folder, { recursive: true });
}
