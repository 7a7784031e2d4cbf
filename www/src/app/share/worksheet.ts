// Two printable pages: questions, and the same with their answers.

import styles from "text:./worksheet.css";
import { type Puzzle, sizeOf } from "#bindings";
import { escapeHtml } from "../../kit/built-files";
import { range } from "../../kit/numbers";
import { type Palette, type Scene, textWidth } from "../../kit/scene";
import { toSvg } from "../../kit/svg";
import { describeBoard } from "../../tower/board/board";
import { boardScene } from "../../tower/board/scene";
import { type Program, programOf } from "../../tower/listing/program";
import type { Context } from "../../tower/model";
import { PEG_LETTERS } from "../../tower/pegs";
import { recurrenceOf } from "../../tower/recurrence";
import { namesOn } from "../../tower/style";
import { callText, initials } from "../../trace/source";
import type { Position } from "../../wasm/moves";

const LISTED_MOVES = 15;
const COUNTED_SIZES = 6;
/** The widest name that fits in a cell of the table of moves, in ems. */
const WIDEST_NAME = 3.1;
const LINES_IN_ONE_COLUMN = 20;
const BOARD_SIZE = { width: 420, height: 170, em: 14 };
const ON_PAPER = { surface: "#fff", ink: "#000", muted: "#000", peg: "#999" };

type Row = [name: string, cell: (column: number) => unknown];

/** An equation for each function of the listing, and then where they stop. */
function equationsOf(puzzle: Puzzle, { functions }: Program): string[] {
  const { pegs = 3 } = puzzle;
  const own = range(3, pegs).flatMap((pegs) => recurrenceOf({ ...puzzle, pegs }));
  const all = pegs > 3 ? own.map((each) => each.replaceAll("T(", "T₃(")).reverse() : own;
  const size = functions.get("hanoi")?.base?.size ?? 0;
  const stops = all.map((each) => each.replace(/n\).*/, `${size}) = `)).join("") + size;
  return [...all, pegs > 3 ? `${stops}, 0 ≤ k < n` : stops];
}

function sheet(context: Context, palette: Palette, isKey: boolean): string {
  const { model, strings } = context;
  const { trace } = model.player;
  const { puzzle } = trace;
  const { disks, rule = "classic", pegs = 3 } = puzzle;
  const program = programOf(puzzle);
  const words = strings.worksheet;

  // Nobody writes a long name thirty times by hand, so a legend gives shorter ones.
  const given = namesOn(context, trace);
  const fit = (names: readonly string[]): boolean =>
    names.every((name) => textWidth(name) <= WIDEST_NAME);
  const names = [given, initials(given)].find(fit) ?? PEG_LETTERS.slice(0, pegs);
  const legend = given.flatMap((name, peg) =>
    name === names[peg] ? [] : `${names[peg]}\u00a0=\u00a0${name}`,
  );
  const sourceWith = (names: readonly string[]) =>
    trace.source({ ...model.settings, names, strings });

  const answer = (text: unknown): string => (isKey ? escapeHtml(String(text)) : "");
  const drawn = (position: Position, isShown = true): string => {
    const board = {
      position: isShown ? position : position.map(() => []),
      names,
      rule,
      room: disks,
    };
    const scene: Scene = (size) => boardScene(board, size, palette);
    return toSvg(scene, BOARD_SIZE, palette, describeBoard(board, strings));
  };
  const figure = (caption: string, k: bigint): string =>
    `<figure><figcaption>${caption}</figcaption>${drawn(trace.positionAt(k))}</figure>`;
  const table = (heading: string, count: number, ...rows: Row[]): string => {
    const columns = range(1, count);
    const top = [heading, ...columns].map((cell) => `<th>${cell}</th>`);
    const cells = (cell: Row[1]): string[] => columns.map((n) => `<td>${answer(cell(n))}</td>`);
    const body = rows.map(([name, cell]) => [`<th>${name}</th>`, ...cells(cell)]);
    return `<table>${[top, ...body].map((cells) => `<tr>${cells.join("")}</tr>`).join("")}</table>`;
  };
  const blank = (lines: string[]): string => `<div class="blank">${answer(lines.join("\n"))}</div>`;

  const length = Number(trace.length);
  const listed = Math.min(length, LISTED_MOVES);
  const moveAt = (k: number) => trace.moveAt(BigInt(k));
  const moves = table(
    "#",
    listed,
    [words.disk, (k) => moveAt(k).disk],
    [strings.roles.from, (k) => names[moveAt(k).from]],
    [strings.roles.to, (k) => names[moveAt(k).to]],
  );
  const pictured = (trace.length + 1n) / 2n;
  // A program that does arithmetic on pegs passes their numbers.
  const passed = sourceWith(program.numbered ? ["0", "1", "2"] : names);
  const callsAt = (k: number): string[] =>
    trace.momentAt(trace.stepOfMove(BigInt(k))).frames.map((frame) => callText(passed, frame));
  // A late move with calls to list, if there is one. The main program makes some moves itself.
  const late = Math.floor((length * 2) / 3) + 1;
  const stacked = range(late, length).find((k) => callsAt(k).length > 1) ?? late;
  const calls = callsAt(stacked);

  // Only a tower has a size to vary. Scattered disks are counted one by one instead.
  const tower = program.numbered ? undefined : trace.first?.call;
  const timesOf = (disk: number): number =>
    range(1, length).filter((k) => moveAt(k).disk === disk).length;
  const counts = tower
    ? [
        words.counts(names[tower.from] ?? "", names[tower.to] ?? ""),
        // The listing's PARK tables end at its own size.
        table("n", pegs > 3 ? disks : COUNTED_SIZES, [
          "T(n)",
          (disks) => sizeOf({ disks, pegs, rule, from: tower.from, to: tower.to }).length,
        ]),
      ]
    : [words.perDisk, table(words.disk, disks, [words.times, timesOf])];
  const kind = pegs > 3 ? "pegs" : rule === "classic" ? "hanoi" : "rule";
  const questions = [
    [words.moves(listed), moves],
    [words.board(String(pictured)), drawn(trace.positionAt(pictured), isKey)],
    [words.stack(String(stacked)), blank(calls.length > 0 ? calls : ["main"])],
    counts,
    [words.recurrence[kind], blank(equationsOf(puzzle, program))],
  ];
  const { lines } = sourceWith(names);
  const code = lines.map((line) => `<div>${escapeHtml(line)}\n</div>`).join("");
  return `<section>
<header><h1>${strings.title}: ${isKey ? words.key : words.title}</h1>${isKey ? "" : `${words.name} ${"_".repeat(24)}`}</header>
<div class="code${lines.length > LINES_IN_ONE_COLUMN ? " long" : ""}">${code}</div>
<div class="given">${figure(words.start, 0n)}${figure(words.goal, trace.length)}</div>
${legend.length > 0 ? `<p class="legend">${words.pegs}: ${escapeHtml(legend.join(", "))}</p>` : ""}
<ol>${questions.map(([asks = "", space]) => `<li><p>${escapeHtml(asks)}</p>${space}</li>`).join("\n")}</ol>
</section>`;
}

export function worksheet(context: Context, palette: Palette): Blob {
  const { lang, title, worksheet: words } = context.strings;
  const sheets = [false, true].map((isKey) => sheet(context, { ...palette, ...ON_PAPER }, isKey));
  const head = `<meta charset="utf-8"><title>${title}: ${words.title}</title><style>${styles}</style>`;
  return new Blob([`<!doctype html><html lang="${lang}">${head}${sheets.join("\n")}</html>`], {
    type: "text/html",
  });
}
