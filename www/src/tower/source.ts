// The code behind a tower's trace, whether we wrote it or a student did.

import type { Role } from "#bindings";
import { initials, recordedSource, type Word } from "../trace/source";
import { inOrder } from "./listing/functions";
import { listing, type Place } from "./listing/listing";
import { type Program, pegsOf } from "./listing/program";
import type { TowerFrame, TowerSource, TowerTrace } from "./trace";

const SPARES = { via: "via", via2: "via", via3: "via", via4: "via" } as const;
export const PEG_COLORS: Record<string, Role> = { src: "from", dst: "to", ...SPARES };
const ALL_ROLES: Role[] = ["to", "from", "via"];

/**
 * "n=3" is three disks, where the "3" of a move is the third. Long names would leave room for few
 * calls, so it is given their initials.
 */
function labelsOf(
  { call, moves }: TowerFrame,
  roles: Role[],
  short: readonly string[],
): Word[][] | undefined {
  if (!call) return undefined;
  if (call.disks === 0 && moves === 0n) return [[]];
  const peg = (role: Role): Word => ({
    text: roles.includes(role) ? (short[call[role]] ?? "") : "",
    color: role,
  });
  const size = `n=${call.disks}`;
  // Pegs that are numbers would run into the size.
  const gap = /\d/.test(short[call.from] ?? "") ? ": " : " ";
  return [[{ text: size + gap }, peg("from"), { text: "→" }, peg("to")], [{ text: size }], []];
}

export function writtenSource(
  text: string,
  colors: TowerSource["colors"] = {},
): TowerTrace["source"] {
  return ({ names }) => {
    const short = initials(names);
    return {
      ...recordedSource(text),
      colors,
      labels: (frame) => labelsOf(frame, ALL_ROLES, short),
      roles: () => ALL_ROLES,
      knowsBaseCase: false,
    };
  };
}

export function listedSource(program: Program): TowerTrace["source"] {
  const declared = ({ name }: TowerFrame): string[] => program.functions.get(name)?.pegs ?? [];
  const roles = (frame: TowerFrame): Role[] =>
    ALL_ROLES.filter((role) => declared(frame).some((name) => PEG_COLORS[name] === role));
  return (style) => {
    const lines = listing(program, style);
    const short = initials(style.names);
    const find = (name: string, place: Place): number =>
      lines.findIndex(({ mark }) => mark?.[0] === name && mark[1] === place) + 1;
    const lineOf: TowerSource["lineOf"] = (frame, site) =>
      (frame?.isBase && find(frame.name, "baseMove")) || find(frame?.name ?? "main", site);
    return {
      lines: lines.map(({ text }) => text),
      colors: PEG_COLORS,
      lineOf,
      running({ event, site, frames }) {
        const frame = frames.at(-1);
        if (event !== "enter" && event !== "return") return lineOf(frame, site);
        if (!frame) return 0;
        if (event === "return") return find(frame.name, frame.isBase ? "baseReturn" : "end");
        return find(frame.name, "test") || find(frame.name, 0) - 1;
      },
      parameters(frame) {
        const pegs = inOrder(style.order, declared(frame)).map((name) => ({
          name,
          value: style.names[pegsOf(frame)[name] ?? 0] ?? "",
          color: PEG_COLORS[name],
        }));
        return [{ name: "n", value: String(frame.call?.disks) }, ...pegs];
      },
      labels: (frame) => labelsOf(frame, roles(frame), short),
      roles,
      knowsBaseCase: true,
    };
  };
}
