// Notices edits by polling, which works with every editor's way of saving and on shared drives.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const SOURCES = ["Cargo.lock", "Cargo.toml", "crates", "package-lock.json", "scripts", "www"];
const EDITORS_OWN = /^[.#]|~$/;

function stamps(path) {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return `${path} ${stats.mtimeMs} ${stats.size}`;
    const names = readdirSync(path).filter((name) => !EDITORS_OWN.test(name));
    return names.flatMap((name) => stamps(join(path, name)));
  } catch {
    // It was removed while we looked.
    return [];
  }
}

/** Yields at once, then after each edit, including any made while the caller was busy. */
export async function* edits() {
  let before;
  for (;;) {
    const now = SOURCES.flatMap(stamps).join("\n");
    if (now === before) await sleep(300);
    else yield;
    before = now;
  }
}
