// The puzzle that the settings describe.

import { maxDisks, type Puzzle, sizeOf } from "#bindings";
import type { Expected } from "../locales/expected";
import type { Position } from "../wasm/moves";
import { PEG_LETTERS } from "./pegs";
import { TOWER_SETTINGS, type TowerSettings } from "./settings";

/** Each number of pegs and rule that go together. */
export const GAMES = {
  classic: { pegs: 3, rule: "classic" },
  four: { pegs: 4, rule: "classic" },
  five: { pegs: 5, rule: "classic" },
  six: { pegs: 6, rule: "classic" },
  adjacent: { pegs: 3, rule: "adjacent" },
  cyclic: { pegs: 3, rule: "cyclic" },
} as const;
export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function gameOf({ pegs = 3, rule = "classic" }: Pick<Puzzle, "pegs" | "rule">): GameName {
  return (
    GAME_NAMES.find((name) => GAMES[name].pegs === pegs && GAMES[name].rule === rule) ?? "classic"
  );
}

export const isClassicTower = (puzzle: Puzzle): boolean =>
  gameOf(puzzle) === "classic" && !puzzle.start && !puzzle.goal;

/** `places` holds the peg of each disk, from the largest to the smallest. */
export function positionOf(places: string): Position {
  return PEG_LETTERS.slice(0, 3).map((letter) =>
    [...places].flatMap((place, index) => (place === letter ? places.length - index : [])),
  );
}

export function placesOf(position: Position): string {
  const disks = position.flat().sort((a, b) => b - a);
  return disks
    .map((disk) => PEG_LETTERS[position.findIndex((stack) => stack.includes(disk))])
    .join("");
}

export function puzzleOf(settings: TowerSettings): Puzzle {
  const { disks, pegs, rule, from, to = pegs - 1, base } = settings;
  const start = settings.start ? positionOf(settings.start) : undefined;
  const goal = settings.goal ? positionOf(settings.goal) : undefined;
  return { disks, pegs, rule, from, to, base, start, goal };
}

/** The given names, and then letters for the other pegs. */
export function namesOf({ names }: TowerSettings): string[] {
  const letters = [...PEG_LETTERS.slice(names.length), ...PEG_LETTERS, ..."GHI"];
  return [...new Set([...names, ...letters])].slice(0, PEG_LETTERS.length);
}

/** Settings that make a puzzle, and those that had to give way for it. A position sets the disks. */
export function reconciled<Wanted extends TowerSettings>(wanted: Wanted) {
  const settings = { ...wanted };
  const refused: [keyof TowerSettings, Expected][] = [];
  const require = (name: keyof TowerSettings, holds: boolean, expected: Expected): void => {
    if (holds) return;
    refused.push([name, expected]);
    Object.assign(settings, { [name]: TOWER_SETTINGS[name].initial });
  };
  const { pegs, start, goal } = wanted;
  require("rule", pegs === 3 || wanted.rule === "classic", { kind: "threePegs" });
  const max = maxDisks(settings);
  require("disks", wanted.disks <= max, { kind: "whole", min: 0n, max: BigInt(max) });
  for (const end of ["from", "to"] as const) {
    require(end, (wanted[end] ?? 0) < pegs, { kind: "oneOf", options: PEG_LETTERS.slice(0, pegs) });
  }
  for (const end of ["start", "goal"] as const) {
    require(end, !wanted[end] || gameOf(settings) === "classic", { kind: "classicOnly" });
  }
  require("goal", !settings.start || !goal || start.length === goal.length, { kind: "samePlaces" });
  settings.disks = (settings.start || settings.goal).length || settings.disks;
  return { settings, refused };
}

/** What to set for other rules, so that nothing has to be refused. */
export function underGame({ disks }: TowerSettings, name: GameName): Partial<TowerSettings> {
  const fitting = Math.min(disks, maxDisks(GAMES[name]));
  return { ...GAMES[name], disks: fitting, from: 0, to: undefined, start: "", goal: "" };
}

export const classic = (disks: number): Puzzle => ({ disks, from: 0, to: 2 });

/** The length of the classic solution. */
export const movesFor = (disks: number): bigint => sizeOf(classic(disks)).length;
