// Writes tokens back as text, in forms that MicroPython runs the way CPython runs the original.
// The names that begin with _hanoi_ are in compatible.py.

import { CLOSERS, flatten, is, split, type Token, token } from "./tokens";

const KEYWORDS = new Set(
  `and as assert async await class def del elif else except for from global if import in is lambda
  nonlocal not or raise return while with yield`.split(/\s+/),
);

/** The keys of `METHODS` in compatible.py. */
const METHODS = `bit_count bit_length capitalize center is_integer isalnum isdecimal isnumeric
  ljust removeprefix removesuffix rjust sort split swapcase title zfill`.split(/\s+/);

/** An alias such as `list[tuple[int, int]]` is evaluated, unlike an annotation. */
const TYPE_WORDS = ["int", "str", "list", "tuple", "[", ",", "..."];

const isValue = (each: Token | undefined): boolean =>
  each !== undefined && each.kind !== "operator" && !KEYWORDS.has(each.text);

const has = (tokens: Token[], ...texts: string[]): boolean =>
  tokens.some((each) => is(each, ...texts));

const assigns = (each: Token | undefined): boolean =>
  each?.kind === "operator" && /^[^=!<>]*=$/.test(each.text);

function stringText({ text, inner, formatted }: Token): string {
  return formatted ? `${text}.format(${write(inner)})` : text;
}

/** MicroPython has no `[*a, b]`. Returns the items as a list, if any of them is starred. */
function unpacked(tokens: Token[]): string | undefined {
  const items = split(tokens, ",");
  if (has(tokens, "for") || !items.some(([first]) => is(first, "*"))) return undefined;
  const lists = items.map((item) =>
    is(item[0], "*") ? `_hanoi_list(${write(item.slice(1))})` : `[${write(item)}]`,
  );
  return `(${lists.join(" + ")})`;
}

/** MicroPython's dicts forget their order, and it has no `{**a}`. */
function dictionary(tokens: Token[]): string | undefined {
  const pair = (item: Token[]): string => `(${split(item, ":").map(write).join(", ")})`;
  const loop = tokens.findIndex((each) => is(each, "for"));
  if (loop > 0 && has(tokens, ":") && !has(tokens, "lambda")) {
    return `_hanoi_dict([${pair(tokens.slice(0, loop))} ${write(tokens.slice(loop))}])`;
  }
  const items = split(tokens, ",");
  const pairs = items.every((item) => is(item[0], "**") || has(item, ":"));
  if (!pairs || has(tokens, "for", "lambda") || (items.length < 2 && !is(tokens[0], "**"))) {
    return undefined;
  }
  const lists = items.map((item) =>
    is(item[0], "**") ? `(${write(item.slice(1))}).items()` : `[${pair(item)}]`,
  );
  return `_hanoi_dict(${lists.join(", ")})`;
}

const plain = ({ text, inner }: Token): string => text + write(inner) + CLOSERS[text];

function literal(group: Token): string {
  const list = unpacked(group.inner);
  if (!list) return (is(group, "{") && dictionary(group.inner)) || plain(group);
  return { "(": `_hanoi_tuple${list}`, "{": `_hanoi_set${list}` }[group.text] ?? list;
}

/** `value` and the call or subscript that follows it. */
function trailed(value: string, group: Token, isTarget: boolean): string {
  if (!is(group, "[") || isTarget) return value + plain(group);
  const isType = flatten(group.inner).every((each) => is(each, ...TYPE_WORDS));
  if (isType && ["list", "tuple", "dict", "set"].includes(value)) return value;
  // As in `Stack[int]()`, where the class is the program's own.
  if (is(group.inner[0], "int", "str") && group.inner.length === 1)
    return `_hanoi_typed(${value}, ${write(group.inner)})`;
  const bounds = split(group.inner, ":");
  if (bounds.length !== 3) return value + plain(group);
  return `_hanoi_slice(${value}, ${bounds.map((bound) => write(bound) || "None").join(", ")})`;
}

/** The first `targets` tokens are assigned to. */
function writeAfter(targets: number, tokens: Token[]): string {
  // A value and everything that trails it make one piece, so that it can be wrapped.
  const pieces: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const [before, each, next] = [tokens[at - 1], tokens[at] as Token, tokens[at + 1]];
    if (each.kind === "string") {
      const joined = before?.kind === "string";
      pieces.push(joined ? `(${pieces.pop()} + ${stringText(each)})` : stringText(each));
    } else if (each.kind === "group") {
      const isTarget = is(tokens[0], "del") || assigns(next);
      if (isValue(before)) pieces.push(trailed(pieces.pop() ?? "", each, isTarget));
      else pieces.push(at < targets || is(next, "in") ? plain(each) : literal(each));
    } else if (is(each, ".") && isValue(before) && next?.kind === "name") {
      const [value, lacking] = [pieces.pop(), is(next, ...METHODS) && is(tokens[at + 2], "(")];
      pieces.push(lacking ? `_hanoi_method(${value}, "${next.text}")` : `${value} .${next.text}`);
      at += 1;
    } else pieces.push(each.text);
  }
  return pieces.join(" ");
}

export const write = (tokens: Token[]): string => writeAfter(0, tokens);

export function writeStatement(tokens: Token[]): string {
  const [first, ...rest] = tokens;
  // In brackets, so that its stars are dealt with.
  if (is(first, "return") && rest.length > 0) return `return ${write([token("group", "(", rest)])}`;
  return writeAfter(tokens.findLastIndex(assigns), tokens);
}
