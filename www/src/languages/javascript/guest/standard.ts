// Changes to the standard objects.

import { seededWith } from "../../../kit/random";
import { given } from "./given";
import { hooks } from "./hooks";

const nativeThen = Promise.prototype.then;

/** A handler of the program's own catches an error. Those of `finally` and `all` only pass it on. */
function then(
  this: Promise<unknown>,
  fulfilled?: () => unknown,
  rejected?: (error: unknown) => unknown,
) {
  if (typeof rejected !== "function" || String(rejected).includes("[native code]")) {
    return nativeThen.call(this, fulfilled, rejected);
  }
  return nativeThen.call(this, fulfilled, (error) => {
    hooks.caught();
    return rejected(error);
  });
}

function withCommas(this: number | bigint): string {
  return String(this).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

function structuredClone(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(structuredClone);
  if (value instanceof Set) return new Set([...value].map(structuredClone));
  if (value instanceof Map) return new Map(structuredClone([...value]) as [unknown, unknown][]);
  return Object.fromEntries(structuredClone(Object.entries(value)) as [string, unknown][]);
}

Object.assign(Promise.prototype, { then });
Object.assign(Number.prototype, { toLocaleString: withCommas });
Object.assign(BigInt.prototype, { toLocaleString: withCommas });
const random = seededWith(given.seed);

Object.assign(Math, { random: () => random(2 ** 32) / 2 ** 32 });
Object.assign(globalThis, { structuredClone });
