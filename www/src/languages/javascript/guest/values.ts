// Values as text, in the form that hanoi-trace reads. None of the program's own code is run.

import { REFERENCE, REFERENCE_END, SEPARATOR } from "../../../trace/tape";

const MOST_ITEMS = 64;
const MOST_LETTERS = 200;
const LARGEST_BIGINT = 10n ** 4000n;
/** So many objects are described at one sight. */
const MOST_OBJECTS = 500;

type Report = (object: number, content: string, isChange: boolean) => void;

interface Entry {
  readonly number: number;
  /** When it was last described. */
  length?: number | undefined;
  /** Of an array too long to show whole: the items that were shown, and their text. */
  long?: { readonly head: unknown[]; readonly content: string };
}

const known = new WeakMap<object, Entry>();
let objects = 0;

/** What stands in for Node's own modules and streams, whose insides are not the program's. */
export const builtIn = new WeakSet<object>();

export const isHidden = (value: unknown): boolean =>
  typeof value === "function" || builtIn.has(value as object);

function entryOf(value: object): Entry {
  const entry = known.get(value) ?? { number: ++objects };
  known.set(value, entry);
  return entry;
}

function quoted(text: string): string {
  const inner = JSON.stringify(text.slice(0, MOST_LETTERS)).slice(1, -1).replaceAll('\\"', '"');
  return `'${inner.replaceAll("'", "\\'")}${text.length > MOST_LETTERS ? "…" : "'"}`;
}

function textOf(value: unknown, found: object[]): string {
  if (typeof value === "number") return Object.is(value, -0) ? "-0" : String(value);
  if (typeof value === "string") return quoted(value);
  if (typeof value === "bigint")
    return value > LARGEST_BIGINT || value < -LARGEST_BIGINT ? "…" : `${value}n`;
  if (typeof value === "function") return `<${value.name || "function"}>`;
  if (typeof value !== "object" || value === null) return String(value);
  if (builtIn.has(value)) return "<built-in>";
  found.push(value);
  return REFERENCE + entryOf(value).number + REFERENCE_END;
}

const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || ArrayBuffer.isView(value);

function lengthOf(value: object): number {
  if (isList(value)) return value.length;
  return value instanceof Set || value instanceof Map ? value.size : 0;
}

function contentOf(value: object, text: (value: unknown) => string, most: number): string[] {
  function items<Item>(all: Iterable<Item>, write: (item: Item) => string): string[] {
    const written: string[] = [];
    for (const item of all) {
      if (written.length === most) return [...written, "…"];
      written.push(write(item));
    }
    return written;
  }
  if (isList(value)) return ["s", "[", "]", ...items(value, text)];
  if (value instanceof Set) return ["c", "Set {", "}", ...items(value, text)];
  if (value instanceof Map)
    return ["c", "Map {", "}", ...items(value, ([key, item]) => `${text(key)} => ${text(item)}`)];
  const field = (sign: string) => (key: string) => {
    const { get, value: held } = Object.getOwnPropertyDescriptor(value, key) ?? {};
    return (
      (/^[\p{L}\w$]+$/u.test(key) ? key : quoted(key)) + sign + (get ? "<getter>" : text(held))
    );
  };
  const kind: string = Object.getPrototypeOf(value)?.constructor?.name || "Object";
  return kind === "Object"
    ? ["c", "{", "}", ...items(Object.keys(value), field(": "))]
    : ["i", `${kind}(`, ")", ...items(Object.keys(value), field("="))];
}

/** A list of moves grows a million times and looks the same, so its text is kept. */
function wholeContentOf(value: object, entry: Entry, found: object[]): string {
  const isLong = Array.isArray(value) && value.length > MOST_ITEMS;
  if (isLong && entry.long?.head.every((item, at) => Object.is(item, value[at])))
    return entry.long.content;
  const content = contentOf(value, (item) => textOf(item, found), MOST_ITEMS).join(SEPARATOR);
  if (isLong)
    entry.long = { head: Array.from({ length: MOST_ITEMS }, (_, at) => value[at]), content };
  return content;
}

/** An object that is known is passed over, since each change to it has been reported. */
export function describe(found: object[], isTouched: boolean, report: Report): void {
  let described = 0;
  for (const value of found) {
    const [entry, length] = [entryOf(value), lengthOf(value)];
    const isChange = entry.length !== undefined || (isTouched && described === 0);
    if (entry.length === length && !(isTouched && described === 0)) continue;
    const isWhole = ++described <= MOST_OBJECTS;
    const content = isWhole
      ? wholeContentOf(value, entry, found)
      : contentOf(value, String, 0).join(SEPARATOR);
    entry.length = isWhole ? length : undefined;
    report(entry.number, content, isChange);
  }
}

export function shown(value: unknown, report: Report): string {
  const found: object[] = [];
  const text = textOf(value, found);
  if (found.length > 0) describe(found, false, report);
  return text;
}
