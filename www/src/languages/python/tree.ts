// A program's syntax tree. Lezer parses it, and its nodes are copied into plain ones.

import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";

export interface Node {
  /** Lezer's name for it. A keyword or a sign is its own. `Items` is a tuple with no brackets. */
  kind: string;
  from: number;
  to: number;
  text: string;
  line: number;
  column: number;
  parent: Node | undefined;
  children: Node[];
}

export const ERROR = "⚠";

/** Valid Python that the grammar misses, as text of the same length that it parses alike. */
const STAND_INS: [RegExp, string][] = [
  [/\b(\d+)\.(?![\w.])/g, "$10"],
  [/\byield(?=[ ]*([)\n#;]|$))/g, "yiel_"],
  [/(\bfor [\w ,]*)\*(?=[\w ,]* in\b)/g, "$1 "],
  // It would read `print = …` as Python 2.
  [/\bprint\b/g, "prin_"],
];

/** Where commas make a tuple without brackets, and what ends one. */
const LISTING = /^(Assign|Update|Return|Yield|For)Statement$|^YieldExpression$/;
const BOUNDARY = /^(AssignOp|UpdateOp|TypeDef|Body|return|yield|async|for|in|else|from)$/;

/** Tabs count as four spaces, because a mix comes from an editor that showed them so. */
function evenlyIndented(source: string): string {
  const spaced = source.replace(/^[ \t]+/gm, (indent) => indent.replace(/ {0,3}\t| {4}/g, "    "));
  const margin = /^( *)[^\s#]/m.exec(spaced)?.[1]?.length ?? 0;
  return spaced.replace(new RegExp(`^ {1,${margin || 1}}`, "gm"), margin ? "" : "$&");
}

export function parse(given: string): Node {
  const source = evenlyIndented(given);
  const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  let line = 1;

  function spanning(kind: string, from: number, to: number, children: Node[], at = line): Node {
    const place = { line: at, column: from - (starts[at - 1] ?? 0) };
    const text = source.slice(from, to);
    const node = { kind, from, to, text, ...place, parent: undefined, children };
    for (const child of children) child.parent = node;
    return node;
  }

  function withItems(children: Node[]): Node[] {
    const runs: Node[][] = [[]];
    for (const child of children) {
      if (BOUNDARY.test(child.kind)) runs.push([child], []);
      else runs.at(-1)?.push(child);
    }
    return runs.flatMap((run) => {
      const [first, last] = [run[0], run.at(-1)];
      const isTuple = first && last && run.some(({ kind }) => kind === ",");
      return isTuple ? spanning("Items", first.from, last.to, run, first.line) : run;
    });
  }

  function copy({ name, from, to, firstChild }: SyntaxNode): Node {
    while ((starts[line] ?? Infinity) <= from) line += 1;
    const [start, children] = [line, [] as Node[]];
    for (let child = firstChild; child; child = child.nextSibling)
      if (child.name !== "Comment") children.push(copy(child));
    const isBareYield = name === "VariableName" && source.slice(from, to) === "yield";
    // A statement's own end may take in a comment and a line break.
    const end = /Statement|Decorator/.test(name) ? (children.at(-1)?.to ?? to) : to;
    const grouped = LISTING.test(name) ? withItems(children) : children;
    return spanning(isBareYield ? "YieldExpression" : name, from, end, grouped, start);
  }

  const standIn = STAND_INS.reduce((text, [gap, by]) => text.replace(gap, by), source);
  return { ...copy(parser.parse(standIn).topNode), from: 0, text: source };
}

export const is = (node: Node | undefined, ...kinds: string[]): boolean =>
  node !== undefined && kinds.includes(node.kind);

export const isList = (node: Node | undefined): boolean =>
  is(node, "Items", "TupleExpression", "ArrayExpression", "ParenthesizedExpression");

export const childOf = (node: Node | undefined, kind: string): Node | undefined =>
  node?.children.find((child) => child.kind === kind);

/** Itself first. Nothing is taken from inside what `stops`. */
export function allIn(node: Node, stops = (_: Node): boolean => false, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of node.children) if (!stops(child)) allIn(child, stops, found);
  return found;
}

/** What stands between its commas, without its brackets. */
export function itemsOf({ kind, children }: Node): Node[][] {
  const isBare = kind === "Items" || !is(children[0], "(", "[", "{");
  const items: Node[][] = [[]];
  for (const child of isBare ? children : children.slice(1, -1)) {
    if (child.kind === ",") items.push([]);
    else items.at(-1)?.push(child);
  }
  return items.filter(({ length }) => length > 0);
}

/** The last name in `a` or `a.b`. */
export function nameOf(node: Node | undefined): string | undefined {
  return node?.kind === "VariableName" ? node.text : childOf(node, "PropertyName")?.text;
}

/** That of what a call calls. */
export const calleeOf = (node: Node | undefined): string | undefined =>
  node?.kind === "CallExpression" ? nameOf(node.children[0]) : undefined;

/** A call's arguments. */
export const argumentsOf = (call: Node): Node[][] => itemsOf(call.children[1] ?? call);

export const isStatement = ({ kind }: Node): boolean => /Statement|Definition$/.test(kind);

export const statementsIn = ({ children }: Node): Node[] =>
  children
    .flatMap((child) => (child.kind === "StatementGroup" ? child.children : child))
    .filter(isStatement);
