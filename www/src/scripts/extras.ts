import lent from "lent:";
import { asScript, EXTRAS, type Extra, type MainScript, REGISTRY } from "./format";

interface Exports {
  views: typeof import("../extras/views");
  editor: typeof import("../extras/editor");
  figures: typeof import("../extras/figures");
  python: typeof import("../extras/python");
  javascript: typeof import("../extras/javascript");
  encodings: typeof import("../extras/encodings");
}

type Registry = { [Name in Extra]?: (lent: unknown[]) => Exports[Name] } & {
  main?: () => void;
  script?: MainScript;
  /** The ES module sets this, so that a bundler can find the extras. */
  fetch?: (name: Extra) => Promise<unknown>;
};

const registry: Registry = Reflect.get(globalThis, Symbol.for(REGISTRY)) ?? {};
const { src = "", nonce = "" } = (document.currentScript ?? {}) as Partial<MainScript>;
registry.script = { src, nonce };

/** Where the main script came from, if it was a file of its own. */
export const scriptUrl = src;

export class MissingScript extends Error {}

function addScript(name: Extra): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { nonce });
  script.src = new URL(`hanoi-${name}.js`, src).href;
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  }).finally(() => script.remove());
}

async function fetched<Name extends Extra>(name: Name): Promise<NonNullable<Registry[Name]>> {
  try {
    if (!registry[name]) await (registry.fetch ?? addScript)(name);
  } catch {
    // Reported below, with the name of the file. The next use tries again.
  }
  const script = registry[name];
  if (!script) throw new MissingScript(`hanoi-${name}.js`);
  return script;
}

const started: Partial<Exports> = {};

export async function loadExtra<Name extends Extra>(name: Name): Promise<Exports[Name]> {
  const start = (await fetched(name)) as (lent: unknown[]) => Exports[Name];
  const exports = started[name] ?? start(lent());
  started[name] = exports;
  return exports as Exports[Name];
}

/** The text of every script that can be had, the main one last, and the files that cannot. */
export async function ownScripts(): Promise<{ scripts: string[]; missing: string[] }> {
  await Promise.allSettled(EXTRAS.map(fetched));
  const names = [...EXTRAS, "main" as const].filter((name) => registry[name]);
  return {
    scripts: names.map((name) => asScript(name, String(registry[name]))),
    missing: EXTRAS.filter((name) => !registry[name]).map((name) => `hanoi-${name}.js`),
  };
}
