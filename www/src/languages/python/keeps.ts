// Marks the values that a statement gathers, by passing them through `_hanoi_keep` or `_hanoi_join`.

import { flatten, is, split, type Token, token } from "./tokens";

const kept = (value: Token[], hook = "_hanoi_keep"): Token[] => [
  token("name", hook),
  token("group", "(", [token("group", "(", value)]),
];

const looksLikeMove = (item: Token[]): boolean =>
  item.length === 1 && (is(item[0], "(", "[") || item[0]?.kind === "string");

export const GATHERERS = ["append", "appendleft", "extend"];

/** `own` names the program's functions. Their results were marked where they were made. */
export function markKeeps(tokens: Token[], own: Set<string>, yields: boolean): Token[] {
  const callsOwn = (value: Token[]): boolean =>
    flatten(value).some((each, at, all) => own.has(each.text) && is(all[at + 1], "("));

  const sign = tokens.findIndex((each) => is(each, "+=") || (yields && is(each, "yield")));
  const value = tokens.slice(sign + 1);
  // A generator that yields a bare name is passing on what an inner one made.
  const passedOn =
    is(tokens[sign], "yield") &&
    (is(value[0], "from") || (value.length < 2 && !looksLikeMove(value)));
  if (sign >= 0 && !passedOn && !callsOwn(value)) {
    return [...tokens.slice(0, sign + 1), ...kept(value)];
  }

  return tokens.flatMap((each, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (is(each, "(") && is(before, ...GATHERERS) && is(tokens[at - 2], ".")) {
      const single = split(each.inner, ",").length === 1 && !is(each.inner[0], "*");
      const items = split(each.inner, ",")[0] ?? [];
      return single && !callsOwn(items) ? { ...each, inner: kept(items) } : each;
    }
    if (is(each, "(") && is(before, "return")) {
      return { ...each, inner: markKeeps(each.inner, own, false) };
    }
    // As in `return hanoi(…) + [(a, c)] + hanoi(…)`, or the same with stars.
    const joined = is(before, "+", "return") || (is(after, "+") && (!before || is(before, "=")));
    if (!is(each, "[") || !joined) return each;
    const items = split(each.inner, ",");
    if (items.length > 1 && !items.some(([first]) => is(first, "*"))) return each;
    const marked = items.map((item) =>
      looksLikeMove(item) && !callsOwn(item) ? kept(item) : item,
    );
    if (marked.every((item, index) => item === items[index])) return each;
    return { ...each, inner: marked.flatMap((item) => [...item, token("operator", ",")]) };
  });
}

/** Marks the strings that text is being built from, as in `f"{a} {c}"` or `a + " " + c`. */
function markPieces(tokens: Token[]): Token[] {
  return tokens.flatMap((each, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (is(each, "(") && (!before || before.kind === "operator"))
      return { ...each, inner: markPieces(each.inner) };
    const isPiece = each.formatted || is(before, "+") || is(after, "+", "%", ".");
    const isAlone = before?.kind !== "string" && after?.kind !== "string";
    return each.kind === "string" && isPiece && isAlone ? kept([each], "_hanoi_join") : each;
  });
}

/** In what is returned or assigned, marks the pieces of text, and the second `s` of `s = s + …`. */
export function markJoins(tokens: Token[]): Token[] {
  const sign = is(tokens[0], "return") ? 0 : tokens.findIndex((each) => is(each, "="));
  if (sign < 0) return tokens;
  const [head, value] = [tokens.slice(0, sign + 1), tokens.slice(sign + 1)];
  // As in `moves[count] = (a, c)`.
  if (is(tokens[sign - 1], "[") && is(value[0], "(", "["))
    return [...head, ...kept(value, "_hanoi_join")];
  const target = value.slice(0, sign);
  const grows =
    sign > 0 &&
    is(value[sign], "+") &&
    target.every((each, at) => is(tokens[at], each.text) && !is(each, ",", ":"));
  if (!grows) return [...head, ...markPieces(value)];
  return [...head, ...kept(target, "_hanoi_join"), ...value.slice(sign)];
}
