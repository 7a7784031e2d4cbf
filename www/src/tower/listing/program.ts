// A puzzle's solution as a whole program.

import { type FunctionName, mainOf, type Puzzle, splits } from "#bindings";
import { range } from "../../kit/numbers";
import type { TowerFrame } from "../trace";
import { type Definition, FUNCTIONS, flat, type Line } from "./functions";

export interface Program {
  /** Callers first. */
  functions: Map<string, Definition>;
  tables: [name: string, values: number[]][];
  /** Its pegs are numbers, which a listing writes as it needs. */
  main: Line[];
  /** Whether it does arithmetic on pegs, and so cannot pass their names around. */
  numbered: boolean;
}

/** A frame's pegs by the names of its parameters. */
export function pegsOf({ call, spares = [] }: TowerFrame): Record<string, number | undefined> {
  const [via2, via3, via4] = spares;
  return { src: call?.from, via: call?.via, dst: call?.to, via2, via3, via4 };
}

export function programOf(puzzle: Puzzle): Program {
  const main = mainOf(puzzle).map((statement): Line => {
    if ("disk" in statement) return { move: [String(statement.from), String(statement.to)] };
    const pegs = FUNCTIONS[statement.name].pegs.map((name) => String(pegsOf(statement)[name]));
    return { call: statement.name, n: String(statement.call.disks), pegs: pegs as [string] };
  });
  const functions = new Map<string, Definition>();
  const reach = (line: Line): void => {
    if (!("call" in line) || functions.has(line.call)) return;
    const definition = FUNCTIONS[line.call as FunctionName];
    functions.set(line.call, definition);
    flat(definition.body).forEach(reach);
  };
  main.forEach(reach);
  const numbered = functions.has("gather");
  const isClassic = !numbered && [...functions.keys()].every((name) => name === "hanoi");
  if (isClassic) {
    const base = { size: String(puzzle.base ?? 0), moves: puzzle.base === 1 };
    functions.set("hanoi", { ...FUNCTIONS.hanoi, base });
  }

  const { disks, start, goal, from, to } = puzzle;
  const places = (position: number[][] | undefined, peg: number): number[] =>
    range(1, disks).map((disk) => position?.findIndex((stack) => stack.includes(disk)) ?? peg);
  const tables: Program["tables"] = [];
  if (numbered) tables.push(["START", places(start, from)]);
  if (functions.has("scatter")) tables.push(["GOAL", places(goal, to)]);
  for (const pegs of [6, 5, 4]) {
    if (functions.has(`hanoi${pegs}`)) tables.push([`PARK${pegs}`, [...splits(pegs, disks)]]);
  }
  return { functions, tables, main, numbered };
}
