// Two printable pages: questions, and the same with their answers.

import styles from "text:./worksheet.css";
import { sizeOf } from "#bindings";
import { escapeHtml } from "../../kit/built-files";
import { clamp, range } from "../../kit/numbers";
import type { Palette, Scene } from "../../kit/scene";
import { toSvg } from "../../kit/svg";
import { describeBoard } from "../../tower/board/board";
import { boardScene } from "../../tower/board/scene";
import type { Context } from "../../tower/model";
import { recurrenceOf } from "../../tower/recurrence";
import { sourceOf } from "../../tower/style";
import { callText } from "../../trace/source";
import type { Position } from "../../wasm/moves";

const LISTED_MOVES = 15n;
const COUNTED_SIZES = range(1, 6);
const BOARD_SIZE = { width: 420, height: 190, em: 14 };
const ON_PAPER = { surface: "#fff", ink: "#000", peg: "#999" };

type Row = [name: string, cell: (column: number) => unknown];

function sheet(context: Context, palette: Palette, isKey: boolean): string {
  const { model, strings } = context;
  const { player, names, puzzle } = model;
  const { trace } = player;
  const source = sourceOf(context, trace);
  const words = strings.worksheet;
  const answer = (text: unknown): string => (isKey ? escapeHtml(String(text)) : "");
  const drawn = (position: Position, isShown: boolean): string => {
    const board = {
      position: isShown ? position : position.map(() => []),
      names,
      room: puzzle.disks,
    };
    const scene: Scene = (size) => boardScene(board, size, palette);
    return toSvg(scene, BOARD_SIZE, palette, describeBoard(board, strings));
  };
  const table = (heading: string, columns: number[], rows: Row[]): string => {
    const top = [heading, ...columns].map((cell) => `<th>${cell}</th>`);
    const cells = (cell: Row[1]): string[] => columns.map((n) => `<td>${answer(cell(n))}</td>`);
    const body = rows.map(([name, cell]) => [`<th>${name}</th>`, ...cells(cell)]);
    return `<table>${[top, ...body].map((cells) => `<tr>${cells.join("")}</tr>`).join("")}</table>`;
  };
  const blank = (text: string): string => `<div class="blank">${answer(text)}</div>`;

  const listed = Number(clamp(trace.length, 0n, LISTED_MOVES));
  const moveAt = (k: number) => trace.moveAt(BigInt(k));
  const [stacked, pictured] = [(trace.length * 2n) / 3n + 1n, trace.length / 2n + 1n];
  const { frames } = trace.momentAt(trace.stepOfMove(stacked));
  const lengthOf = (disks: number): bigint =>
    sizeOf({ ...puzzle, disks, start: undefined, goal: undefined }).length;
  const moveRows: Row[] = [
    [words.disk, (k) => moveAt(k).disk],
    [strings.roles.from, (k) => names[moveAt(k).from]],
    [strings.roles.to, (k) => names[moveAt(k).to]],
  ];
  const calls = frames.map((frame) => callText(source, frame));
  const questions = [
    [words.moves(listed), table("#", range(1, listed), moveRows)],
    [words.board(String(pictured)), drawn(trace.positionAt(pictured), isKey)],
    [words.stack(String(stacked)), blank(calls.join(" → "))],
    [words.counts, table("n", COUNTED_SIZES, [["T(n)", lengthOf]])],
    [words.recurrence, blank(recurrenceOf(puzzle).join("; "))],
  ];
  const code = source.lines.join("\n");
  return `<section>
<header><h1>${strings.title}: ${isKey ? words.key : words.title}</h1>${isKey ? "" : `${words.name} ${"_".repeat(24)}`}</header>
<div class="given"><pre>${escapeHtml(code)}</pre>${drawn(trace.positionAt(0n), true)}</div>
<ol>${questions.map(([asks, space]) => `<li><p>${asks}</p>${space}</li>`).join("\n")}</ol>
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
