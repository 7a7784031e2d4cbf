// Which of a student's parameters is the size and which the pegs, judged by the moves that it makes.

import type { Move } from "#bindings";
import { range } from "../../kit/numbers";
import type { Frame } from "../../trace/trace";
import type { TowerFrame, TowerTrace } from "../trace";
import { plainly } from "./events";

/** A move, with the call that made it or with that call's caller. */
interface Witness {
  move: Move;
  values: string[];
}

/** The place of each among the parameters, or -1. */
type Roles = Record<"size" | "from" | "via" | "to", number>;

const WITNESSES_HEARD = 200;

const valuesOf = ({ parameters = [] }: Frame): string[] =>
  parameters.map(({ value }) => plainly(value));

function rolesIn(heard: Witness[], names: readonly string[]): Roles {
  const taken: number[] = [];
  const find = (fits: (value: string | undefined, move: Move) => boolean): number => {
    const always = (_: string, at: number): boolean =>
      !taken.includes(at) && heard.every(({ move, values }) => fits(values[at], move));
    return taken[taken.push(heard[0]?.values.findIndex(always) ?? -1) - 1] ?? -1;
  };
  const sure = find((value, move) => value === String(move.disk));
  const from = find((value, move) => value === names[move.from]);
  const to = find((value, move) => value === names[move.to]);
  const via = find((value, move) => value === names[3 - move.from - move.to]);
  // In a wrong program the size is not always the disk that moves.
  return { size: sure < 0 ? find((value) => /^\d+$/.test(value ?? "")) : sure, from, via, to };
}

/** Returns what gives a call its colours, and tells what it is for. */
export function withRoles(trace: TowerTrace): (frame: Frame) => TowerFrame {
  const { names = [], length } = trace;
  const witnesses = new Map<string, Witness[]>();
  const callers = new Set<string>();
  for (const k of range(1, names.length === 3 ? Math.min(Number(length), WITNESSES_HEARD) : 0)) {
    const { frames } = trace.momentAt(trace.stepOfMove(k));
    for (const frame of frames) if (!frame.isBase) callers.add(frame.name);
    const nearest = new Map(frames.slice(-2).map((frame) => [frame.name, frame]));
    for (const [name, frame] of nearest) {
      const witness = { move: trace.moveAt(BigInt(k)), values: valuesOf(frame) };
      witnesses.set(name, [...(witnesses.get(name) ?? []), witness]);
    }
  }
  const known = new Map([...witnesses].map(([name, heard]) => [name, rolesIn(heard, names)]));

  return (frame) => {
    const values = valuesOf(frame);
    const { size = -1, from = -1, via = -1, to = -1 } = known.get(frame.name) ?? {};
    const colors =
      from < 0 || to < 0 ? {} : ({ [from]: "from", [via]: "via", [to]: "to" } as const);
    const parameters = frame.parameters?.map(({ name }, at) => ({
      name,
      value: values[at] ?? "",
      color: colors[at],
    }));
    const [source = -1, target = -1] = [from, to].map((at) => names.indexOf(values[at] ?? ""));
    const disks = Number(values[size]);
    // A function that calls nothing only prints a move, whatever its first parameter says.
    const isCall =
      callers.has(frame.name) &&
      Number.isInteger(disks) &&
      source >= 0 &&
      target >= 0 &&
      source !== target;
    const call = isCall ? { disks, from: source, to: target, via: 3 - source - target } : undefined;
    return { ...frame, parameters, call };
  };
}
