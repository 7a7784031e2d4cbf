import { listedMoves, type Puzzle, writeText } from "#bindings";
import { PEG_LETTERS } from "../../tower/pegs";

export const FORMATS = ["judge", "pairs", "arrow", "sentence", "json"] as const;
export type Format = (typeof FORMATS)[number];

/** Twenty disks, which is also where judges stop listing. As sentences that is 25 MB. */
export const MOST_LISTED = 2 ** 20 - 1;
const PREVIEWED = 255;

export interface Printed {
  listed: bigint;
  preview: string;
  isWhole: boolean;
  bytes(): Uint8Array<ArrayBuffer>;
}

function textOf(puzzle: Puzzle, format: Format, most: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(writeText(puzzle, format, most, new Uint8Array()));
  writeText(puzzle, format, most, bytes);
  return bytes;
}

export function printed(puzzle: Puzzle, format: Format): Printed {
  const listed = listedMoves(puzzle, format);
  const start = new TextDecoder().decode(textOf(puzzle, format, PREVIEWED));
  const isWhole = listed <= PREVIEWED;
  return {
    listed,
    isWhole,
    preview: isWhole ? start : `${start.replace(/]\n$/, ",")}…`,
    bytes: () => textOf(puzzle, format, MOST_LISTED),
  };
}

/** The command that prints the same, and has no limit. */
export function commandFor({ disks, pegs = 3, rule, from, to }: Puzzle, format: Format): string {
  const flags = [
    pegs !== 3 && `--pegs ${pegs}`,
    rule !== "classic" && `--rule ${rule}`,
    from !== 0 && `--from ${PEG_LETTERS[from]}`,
    to !== pegs - 1 && `--to ${PEG_LETTERS[to]}`,
  ];
  return [`hanoi solve ${disks} --format ${format}`, ...flags.filter(Boolean)].join(" ");
}
