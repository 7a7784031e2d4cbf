// Errors that beginners meet in Python, whose own messages do not say what to do.

import type { Slip } from "../language";
import type { Ending } from "../run";

/** The message for valid Python that the parser cannot read. */
export const UNTRACEABLE = "SyntaxError: this page cannot follow the form of this line";

const RENAMED = new Map([
  ["raw_input", "input()"],
  ["xrange", "range()"],
  ["long", "int()"],
]);
const MISSING =
  /^(?:ImportError: (?:no module named|can't import name)|AttributeError: .*\bmodule\b.* attribute) '?([\w.]+)/i;
/** Errors that CPython would not have had. */
const LACKING =
  /^ValueError: regex too complex|^AttributeError: '(str|int|float|tuple|list|dict|set)' object has no attribute '(__\w+__|translate|expandtabs|format_map|istitle|isascii|as_integer_ratio)'/;
const NEWER_SYNTAX = /^\s*(match\b.+:\s*$|type \w+\s*=|(def|class) \w+\[)/;
const ARITHMETIC = /__(sub|pow|lshift|[gl][te])__|can't convert str to int/;
const READS = /(?<![\w.])(?:input|(?:sys\.)?stdin\.read(?:line)?)\s*\([^()]*\)(?:\.r?strip\(\))?/g;

const indentOf = (line: string): string => /^\s*/.exec(line)?.[0] ?? "";

/** `count += 1` inside a function, where `count` belongs outside it. */
function undeclared(source: string, lines: string[], line: number): Slip[] {
  const names = lines[line - 1]?.match(/[\p{L}_][\p{L}\w]*/gu) ?? [];
  const above = lines.slice(0, line - 1);
  const depth = indentOf(lines[line - 1] ?? "").length;
  const head = above.findLastIndex(
    (each) => /^\s*def /.test(each) && indentOf(each).length < depth,
  );
  const first = lines.findIndex((each, at) => at > head && each.trim());
  const isAssigned = (name: string): boolean =>
    lines.some((each) => new RegExp(`${name}\\s*[-+*]?=(?!=)`, "u").test(each));
  const kinds = indentOf(lines[head] ?? "")
    ? (["nonlocal", "global"] as const)
    : (["global"] as const);
  return [...new Set(names)].filter(isAssigned).flatMap((name) =>
    kinds.map((kind) => {
      const mended = source.split("\n");
      mended.splice(first, 0, `${indentOf(lines[first] ?? "")}${kind} ${name}`);
      return { kind, line: head + 1, text: name, mended: mended.join("\n") };
    }),
  );
}

function unconverted(source: string, code: string): Slip[] {
  return [...code.matchAll(READS)].flatMap(({ 0: found, index }) => {
    const [before, end] = [source.slice(0, index), index + found.length];
    if (/int\(\s*$/.test(before)) return [];
    const text = `int(${source.slice(index, end)})`;
    const line = before.split("\n").length;
    return { kind: "int", line, text, mended: before + text + source.slice(end) };
  });
}

/** `written` is the line as it stands, and `bare` is the same without its strings. */
function misparsed(written: string, bare: string, line: number): Slip[] {
  if (NEWER_SYNTAX.test(bare)) return [{ kind: "unsupported", line, text: "" }];
  if (/^\s*except\s+[\w.]+\s*,/.test(bare))
    return [{ kind: "python2", line, text: "except … as …" }];
  if (bare.includes("<>")) return [{ kind: "python2", line, text: "!=" }];
  const at = bare.search(/\bprint\b/);
  const isStatement = at >= 0 && /^print(\s*["'>]|\s+[\p{L}\w[])/u.test(written.slice(at));
  return isStatement ? [{ kind: "python2", line, text: "print(…)" }] : [];
}

export function slipsBehind(ending: Ending, source: string, code: string): Slip[] {
  if (!("message" in ending) || !ending.line) return [];
  const { kind, message, line } = ending;
  const lines = code.split("\n");
  const bare = lines[line - 1] ?? "";
  const isUnimplemented =
    message.startsWith("NotImplementedError") && !code.includes("NotImplementedError");
  if (message === UNTRACEABLE || LACKING.test(message) || isUnimplemented)
    return [{ kind: "unsupported", line, text: "" }];
  if (kind === "syntax") return misparsed(source.split("\n")[line - 1] ?? "", bare, line);
  const renamed = RENAMED.get(/^NameError: name '(\w+)'/.exec(message)?.[1] ?? "");
  if (renamed) return [{ kind: "python2", line, text: renamed }];
  const missing = MISSING.exec(message)?.[1];
  if (missing) return [{ kind: "missing", line, text: missing }];
  // As in `print("%d") % n`.
  if (message.includes("__mod__: 'NoneType'") && /\bprint\b/.test(bare))
    return [{ kind: "python2", line, text: "print(… % …)" }];
  if (message.includes("local variable referenced")) return undeclared(source, lines, line);
  if (!/^TypeError.*\bstr\b/.test(message)) return [];
  const reads = unconverted(source, code);
  // Where the text is needed as text too, converting it at once would bring another error.
  const isArithmetic = reads.length > 0 && ARITHMETIC.test(message);
  return isArithmetic ? [...reads, { kind: "text", line, text: "" }] : reads;
}
