import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { race } from "../race.js";

const HANOI = "target/release/hanoi";
const BASELINE = ".build/baseline";
const pairs = (disks) => ["solve", String(disks), "--format", "pairs"];

/** Linux keeps a process's greatest resident size. It is read just before the output ends. */
async function peakMegabytes(disks) {
  const child = spawn(HANOI, pairs(disks));
  let [left, status] = [4 * 2 ** disks, ""];
  child.stdout.on("data", ({ length }) => {
    left -= length;
    if (left < 2 ** 21 && !status) status = readFileSync(`/proc/${child.pid}/status`, "utf8");
  });
  await once(child, "close");
  return Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1024;
}

export default async function command({ report }) {
  if (spawnSync("cc", ["-O3", "-o", BASELINE, "bench/baseline.c"]).status !== 0) {
    console.log("  skipped: the baseline needs a C compiler named cc");
    return;
  }
  if (!execFileSync(BASELINE, ["16"]).equals(execFileSync(HANOI, pairs(16)))) {
    throw new Error("the outputs differ");
  }
  const shell = (line) => () => execFileSync("sh", ["-c", line]);
  const hanoi = [HANOI, ...pairs(28)].join(" ");
  const times = race({
    hanoi: shell(`${hanoi} > /dev/null`),
    c: shell(`${BASELINE} 28 > /dev/null`),
    hanoiPiped: shell(`${hanoi} | cat > /dev/null`),
    cPiped: shell(`${BASELINE} 28 | cat > /dev/null`),
  });
  report("hanoi solve 28 --format pairs to /dev/null", times.hanoi, "ms");
  report("  against buffered recursive C at -O3", times.c / times.hanoi, "×", { least: 10 });
  report("  the same, both through a pipe", times.cPiped / times.hanoiPiped, "×");
  if (!existsSync("/proc/self/status")) return;
  for (const disks of [20, 28, 30]) {
    report(`  greatest resident memory at ${disks} disks`, await peakMegabytes(disks), "MB", {
      most: 16,
    });
  }
}
