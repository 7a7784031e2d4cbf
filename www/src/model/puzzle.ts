// The puzzle that the settings describe.

import { maxDisks } from "#bindings";
import type { Position } from "../public/types";
import { type Expected, PEG_LETTERS } from "./readers";
import { INITIAL, type SettingName, type Settings } from "./settings";
import type { Puzzle } from "./timeline";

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

export function puzzleOf({
  disks,
  pegs,
  rule,
  from,
  to = pegs - 1,
  base,
  ...ends
}: Settings): Puzzle {
  const [start, goal] = [ends.start, ends.goal].map((places) =>
    places ? positionOf(places) : undefined,
  );
  return { disks, pegs, rule, from, to, base, start, goal };
}

/** The given names, and then letters for the other pegs. */
export function namesOf({ names }: Settings): string[] {
  const letters = [...PEG_LETTERS.slice(names.length), ...PEG_LETTERS, ..."GHI"];
  return [...new Set([...names, ...letters])].slice(0, PEG_LETTERS.length);
}

/** Settings that make a puzzle, and those that had to give way for it. A position sets the disks. */
export function reconciled(wanted: Settings): {
  settings: Settings;
  refused: [SettingName, Expected][];
} {
  const settings = { ...wanted };
  const refused: [SettingName, Expected][] = [];
  const require = (name: SettingName, holds: boolean, expected: Expected): void => {
    if (holds) return;
    refused.push([name, expected]);
    Object.assign(settings, { [name]: INITIAL[name] });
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
export function underGame({ disks }: Settings, name: GameName): Partial<Settings> {
  const most = maxDisks(GAMES[name]);
  return {
    ...GAMES[name],
    disks: Math.min(disks, most),
    from: 0,
    to: undefined,
    start: "",
    goal: "",
  };
}
