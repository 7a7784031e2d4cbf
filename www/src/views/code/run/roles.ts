// Which of a student's parameters is the size and which the pegs, judged by the moves that it makes.

import type { Move } from "#bindings";
import type { TowerFrame } from "../../../tower/trace";

/** A move, with the call that made it and that call's caller. */
export interface Witness {
  move: Move;
  frames: TowerFrame[];
}

const WITNESSES_HEARD = 200;

const valuesOf = ({ parameters = [] }: TowerFrame): string[] =>
  parameters.map(({ value }) => value);

export function assignRoles(
  frames: TowerFrame[],
  witnesses: Witness[],
  names: readonly string[],
): void {
  for (const name of new Set(frames.map((frame) => frame.name))) {
    const own = frames.filter((frame) => frame.name === name);
    const heard = witnesses.slice(0, WITNESSES_HEARD).flatMap(({ move, frames }) => {
      const frame = frames.findLast((each) => each.name === name);
      return frame ? [{ move, values: valuesOf(frame) }] : [];
    });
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
    const size = sure < 0 ? find((value) => /^\d+$/.test(value ?? "")) : sure;
    if (from < 0 || to < 0) continue;
    // A function that calls nothing only prints a move, whatever its first parameter says.
    const isRecursion = size >= 0 && own.some((frame) => !frame.isBase);
    for (const frame of own) {
      const values = valuesOf(frame);
      for (const [color, at] of Object.entries({ from, via, to }))
        Object.assign(frame.parameters?.[at] ?? {}, { color });
      const [source = -1, target = -1] = [from, to].map((at) => names.indexOf(values[at] ?? ""));
      const disks = Number(values[size]);
      if (isRecursion && Number.isInteger(disks) && source >= 0 && target >= 0 && source !== target)
        frame.call = { disks, from: source, to: target, via: 3 - source - target };
    }
  }
}
