import { field } from "../../kit/field";
import { makeButton } from "../../kit/making";
import { clamp } from "../../kit/numbers";
import { toPng } from "../../kit/paint";
import { moveRange } from "../../kit/readers";
import type { Palette, Scene } from "../../kit/scene";
import { toSvg } from "../../kit/svg";
import { type Html, html, nothing } from "../../kit/ui";
import { boardOf, describeBoard } from "../../tower/board/board";
import { boardScene } from "../../tower/board/scene";
import type { Context } from "../../tower/model";
import { sourceOf } from "../../tower/style";
import { layOutTree } from "../../trace/tree-layout";
import { treeScene } from "../../trace/tree-scene";
import { gif } from "./gif";
import type { Share } from "./state";
import { worksheet } from "./worksheet";

const GIF_MOVES = 63n;
const FIRST_GIF_MOVES = 15n;
const WORKSHEET_DISKS = 6;
const SIZES = {
  board: { width: 960, height: 480, em: 20 },
  tree: { width: 1280, height: 420, em: 18 },
};

/** The board or the tree, as it stands in the Watch view. */
function pictureButtons(context: Context<Share>, of: "board" | "tree"): Html[] {
  const { model, state, strings } = context;
  const { player, settings } = model;
  const board = { ...boardOf(context, player), flight: undefined };
  const source = sourceOf(context, player.trace);
  const scene: Scene = (size, palette) =>
    of === "board"
      ? boardScene(board, size, palette)
      : treeScene(layOutTree(player.seen, source, settings.fold, size), strings, palette);
  const title = of === "board" ? describeBoard(board, strings) : strings.panels.tree;
  const png = (palette: Palette): Promise<Blob> => toPng(scene, SIZES[of], palette);
  const svg = (palette: Palette): Blob =>
    new Blob([toSvg(scene, SIZES[of], palette, title)], { type: "image/svg+xml" });
  return Object.entries({ png, svg }).map(([type, make]) => {
    const text = type.toUpperCase();
    const label = `${strings.panels[of]}: ${text}`;
    return makeButton(context, state.maker, { label, text, name: `hanoi-${of}.${type}`, make });
  });
}

const row = (title: string, controls: unknown, note?: string | false): Html =>
  html`<div class="row">
    <h3>${title}</h3>${controls}${note ? html`<p class="refused" role="alert">${note}</p>` : nothing}
  </div>`;

export function figures(context: Context<Share>): Html {
  const { model, state: share, strings, fields } = context;
  const { move, pace, trace } = model.player;
  const { length, puzzle } = trace;
  const words = strings.share;
  const start = move < length ? move : 0n;
  const range = share.gif ??
    pace.loop ?? { first: start + 1n, last: clamp(start + FIRST_GIF_MOVES, 0n, length) };
  const tooMany = range.last - range.first >= GIF_MOVES;
  const moves = field(context, {
    name: "gif",
    label: words.gifMoves,
    value: `${range.first}-${range.last}`,
    width: 9,
    words: true,
    read: moveRange(length),
    accept: (chosen) => share.chooseGif(chosen),
  });
  const gifButton = makeButton(context, share.maker, {
    label: "GIF",
    name: "hanoi.gif",
    off: tooMany || length === 0n || fields.problems.has("gif"),
    make: (palette) => gif(context, share.gif ?? range, palette),
  });
  const printable = length > 0n && puzzle.disks <= WORKSHEET_DISKS;
  const sheetButton = makeButton(context, share.maker, {
    label: `${words.worksheet}: HTML`,
    text: "HTML",
    name: "hanoi-worksheet.html",
    off: !printable,
    make: (palette) => worksheet(context, palette),
  });
  return html`<div class="figure-rows">
    ${(["board", "tree"] as const).map((of) => row(strings.panels[of], pictureButtons(context, of)))}
    ${row(words.gifMoves, [moves, gifButton], tooMany && words.gifLimit(String(GIF_MOVES)))}
    ${row(words.worksheet, sheetButton, !printable && words.worksheetLimit(WORKSHEET_DISKS))}
  </div>`;
}
