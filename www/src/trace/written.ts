// A statement with its values put in: `return fib(n - 1) + fib(n - 2)` as `return 3 + fib(3)`.

import type { Shown, Site } from "#bindings";

/** A variable that is read, or a call of one of the program's own functions. */
export type Hole = { from: number; to: number } & ({ name: string } | { site: number });

/** The holes are places in the text. One may lie inside another. */
export interface Written {
  text: string;
  holes: Hole[];
}

export interface Piece {
  text: string;
  /** A call that has not returned, or the value that one has given. */
  kind?: "call" | "value";
  call?: number;
}

/** A longer value would hide the shape of the line. */
const LONGEST_VARIABLE = 14;
const NOTHING = /^(None|undefined|)$/;

interface Known {
  variables: Shown[];
  sites: Site[];
  /** A call with its arguments, unless that is not to be told yet. */
  callText(call: number): string | undefined;
}

export function filledIn({ text, holes }: Written, { variables, sites, callText }: Known): Piece[] {
  const siteOf = (hole: Hole): Site | undefined =>
    "site" in hole ? sites.find(({ site }) => site === hole.site) : undefined;

  function variable(name: string): Piece | undefined {
    const found = variables.findLast((each) => each.name === name);
    const value = found?.steady ? found.whole.text : "";
    const isPlain = /^(-?\d|['"]|(True|False|None|true|false|null|nullptr|NULL)$)/.test(value);
    return isPlain && value.length <= LONGEST_VARIABLE ? { text: value } : undefined;
  }

  function pieceFor(hole: Hole): Piece | undefined {
    if ("name" in hole) return variable(hole.name);
    const { call = 0, value } = siteOf(hole) ?? {};
    if (value !== undefined && !NOTHING.test(value)) return { text: value, kind: "value", call };
    // The arguments of an outer call are not known until the inner one has returned.
    const inner = holes.filter((each) => each.from > hole.from && each.to <= hole.to);
    const waits = inner.map(siteOf).some((site) => site && site.value === undefined);
    const written = call && !waits ? callText(call) : undefined;
    return written === undefined ? undefined : { text: written, kind: "call", call };
  }

  const pieces: Piece[] = [];
  let at = 0;
  for (const hole of holes.toSorted((a, b) => a.from - b.from || b.to - a.to)) {
    const piece = hole.from >= at && pieceFor(hole);
    if (!piece) continue;
    const isOperand =
      /[-+*/%]\s*$/.test(text.slice(0, hole.from)) || /^\s*\*\*/.test(text.slice(hole.to));
    if (isOperand && piece.text.startsWith("-")) piece.text = `(${piece.text})`;
    // A value alone would not say where it came from.
    const isWhole = piece.kind === "value" && hole.from === 0 && hole.to >= text.length - 1;
    const before = isWhole
      ? `${(piece.call && callText(piece.call)) || text.slice(0, hole.to)} → `
      : text.slice(at, hole.from);
    pieces.push({ text: before }, piece);
    at = hole.to;
  }
  return [...pieces, { text: text.slice(at) }];
}
