// The scripts that load on use. Each is built from a `part.ts`, and named after its folder. A part
// has its own copy of what it imports, so it must share no state with the page.

import { asScript, fileOf, keyOf, type MainScript, REGISTRY } from "./built-files";

type Registry = Partial<Record<string, () => unknown>> & {
  script?: MainScript;
  /** The ES module sets this, so that a bundler can find the parts. */
  fetch?: (name: string) => Promise<unknown>;
};

const registry: Registry = Reflect.get(globalThis, Symbol.for(REGISTRY)) ?? {};
const { src = "", nonce = "" } = (document.currentScript ?? {}) as Partial<MainScript>;
Object.assign(registry, { script: { src, nonce } });

/** Where the main script came from, if it was a file of its own. */
export const scriptUrl = src;

export class PartError extends Error {
  constructor(
    readonly file: string,
    readonly why: "missing" | "otherBuild",
  ) {
    super(`${file} ${why === "missing" ? "could not be loaded" : "is from another build"}`);
  }
}

async function addScript(name: string, query = ""): Promise<void> {
  const script = Object.assign(document.createElement("script"), { nonce });
  script.src = new URL(fileOf(name) + query, src).href;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  }).finally(() => script.remove());
}

const keyFor = (name: string): string => keyOf(name, PART_STAMPS[name]);

/** Released parts have no stamp in their key. */
const isOfAnyBuild = (name: string): boolean =>
  Object.keys(registry).some((key) => key === name || key.startsWith(keyOf(name)));

async function fetched(name: string): Promise<() => unknown> {
  const key = keyFor(name);
  try {
    if (!registry[key]) await (registry.fetch ?? addScript)(name);
    // An older copy may have come from a cache, which a new address gets past.
    if (!registry[key]) await addScript(name, `?${PART_STAMPS[name]}`);
  } catch {
    // Reported below. The next use tries again.
  }
  const script = registry[key];
  if (!script) throw new PartError(fileOf(name), isOfAnyBuild(name) ? "otherBuild" : "missing");
  return script;
}

const started = new Map<string, unknown>();

/** `Exports` is the type of that `part.ts`. */
export async function loadPart<Exports>(name: string): Promise<Exports> {
  const start = await fetched(name);
  if (!started.has(name)) started.set(name, start());
  return started.get(name) as Exports;
}

/** The text of every script that can be had, the main one last, and why the others cannot. */
export async function ownScripts(): Promise<{ scripts: string[]; missing: PartError[] }> {
  const names = Object.keys(PART_STAMPS);
  const outcomes = await Promise.allSettled(names.map(fetched));
  const keys = [...names.map(keyFor), "main"].filter((key) => registry[key]);
  return {
    scripts: keys.map((key) => asScript(key, String(registry[key]))),
    missing: outcomes.flatMap((outcome) => (outcome.status === "rejected" ? outcome.reason : [])),
  };
}
