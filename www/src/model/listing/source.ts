// The code behind a timeline, whether we wrote it or a student did.

import type { Frame, Moment, Parameter, Role } from "../timeline";
import type { ListingWords } from "./languages";
import { inOrder, type ListingStyle, listing, type Place } from "./listing";
import { type Program, pegsOf } from "./program";

/** Lines count from 1, and 0 is none. */
export interface Source {
  lines: string[];
  running(moment: Moment): number;
  /** The line of a statement. No frame means the main program. */
  lineOf(frame: Frame | undefined, site: number): number;
  parameters(frame: Frame): Parameter[];
}

export function roleOf(parameter: string): Role | undefined {
  return /^via\d?$/.test(parameter) ? "via" : ({ src: "from", dst: "to" } as const)[parameter];
}

export function listedSource(program: Program, style: ListingStyle, words: ListingWords): Source {
  const lines = listing(program, style, words);
  const find = (name: string, place: Place): number =>
    lines.findIndex(({ mark }) => mark?.[0] === name && mark[1] === place) + 1;
  const lineOf: Source["lineOf"] = (frame, site) =>
    (frame?.isBase && find(frame.name, "baseMove")) || find(frame?.name ?? "main", site);
  return {
    lines: lines.map(({ text }) => text),
    lineOf,
    running({ event, site, frames }) {
      const frame = frames.at(-1);
      if (event === "enter" && frame && !find(frame.name, "test")) return find(frame.name, 0) - 1;
      if (event !== "enter" && event !== "return") return lineOf(frame, site);
      if (!frame) return 0;
      return find(frame.name, event === "enter" ? "test" : frame.isBase ? "baseReturn" : "end");
    },
    parameters(frame) {
      const declared = inOrder(style.order, program.functions.get(frame.name)?.pegs ?? []);
      const peg = (name: string): Parameter => ({
        name,
        value: style.names[pegsOf(frame)[name] ?? 0] ?? "",
        role: roleOf(name),
      });
      return [{ name: "n", value: String(frame.call?.disks) }, ...declared.map(peg)];
    },
  };
}

/** In a recorded run, a site is a line. */
export function recordedSource(text: string): Source {
  return {
    lines: text.split(/\r\n?|\n/),
    running: ({ site }) => site,
    lineOf: (_, site) => site,
    parameters: (frame) => frame.parameters ?? [],
  };
}
