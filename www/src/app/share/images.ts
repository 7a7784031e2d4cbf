import { field } from "../../kit/field";
import { makeButton } from "../../kit/making";
import { clamp } from "../../kit/numbers";
import { toPng } from "../../kit/paint";
import { moveRange } from "../../kit/readers";
import type { Palette, Scene } from "../../kit/scene";
import { toSvg } from "../../kit/svg";
import { type Html, html, nothing } from "../../kit/ui";
import { boardCanvas, boardOf, describeBoard } from "../../tower/board/board";
import { boardScene } from "../../tower/board/scene";
import { Hand } from "../../tower/hand/hand";
import type { Context } from "../../tower/model";
import { TowerPlayer } from "../../tower/player";
import { sourceOf } from "../../tower/style";
import { layOutTree } from "../../trace/tree-layout";
import { treeScene } from "../../trace/tree-scene";
import { exportButtons } from "../../trace/values/export";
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

function pictureRow(
  context: Context<Share>,
  of: "board" | "tree",
  scene: Scene,
  title: string,
): Html {
  const { state, strings } = context;
  const png = (palette: Palette): Promise<Blob> => toPng(scene, SIZES[of], palette);
  const svg = (palette: Palette): Blob =>
    new Blob([toSvg(scene, SIZES[of], palette, title)], { type: "image/svg+xml" });
  const buttons = Object.entries({ png, svg }).map(([type, make]) => {
    const text = type.toUpperCase();
    const label = `${strings.panels[of]}: ${text}`;
    return makeButton(context, state.maker, { label, text, name: `hanoi-${of}.${type}`, make });
  });
  return row(strings.panels[of], buttons);
}

const row = (title: string, controls: unknown, note: unknown = nothing): Html =>
  html`<div class="row"><h3>${title}</h3>${controls}${note}</div>`;

const refusal = (says: string): Html => html`<p class="refused" role="alert">${says}</p>`;

function treeRow(context: Context<Share>, player: TowerPlayer): Html {
  const { model, strings } = context;
  const source = sourceOf(context, player.trace);
  const scene: Scene = (size, palette) =>
    treeScene(layOutTree(player.seen, source, model.settings.fold, size), strings, palette);
  return pictureRow(context, "tree", scene, strings.panels.tree);
}

function gifRow(context: Context<Share>, run: TowerPlayer | Hand): Html {
  const { state: share, strings, fields } = context;
  const { trace } = run;
  const { length } = trace;
  const [move, loop] = run instanceof Hand ? [0n] : [run.move, run.pace.loop];
  const words = strings.share;
  const start = move < length ? move : 0n;
  const range = share.gif ??
    loop ?? { first: start + 1n, last: clamp(start + FIRST_GIF_MOVES, 0n, length) };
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
    off: tooMany || fields.problems.has("gif"),
    make: (palette) => gif(context, trace, share.gif ?? range, palette),
  });
  return row(
    words.gifMoves,
    [moves, gifButton],
    tooMany ? refusal(words.gifLimit(String(GIF_MOVES))) : nothing,
  );
}

function worksheetRow(context: Context<Share>): Html {
  const { state: share, model, strings } = context;
  const words = strings.share;
  const printable = model.player.trace.length > 0n && model.puzzle.disks <= WORKSHEET_DISKS;
  const sheetButton = makeButton(context, share.maker, {
    label: `${words.worksheet}: HTML`,
    text: "HTML",
    name: "hanoi-worksheet.html",
    off: !printable,
    make: (palette) => worksheet(context, palette),
  });
  const whose = share.model.showsSolution ? nothing : html`<p class="muted">${words.ofWatch}</p>`;
  return row(
    words.worksheet,
    sheetButton,
    printable ? whose : refusal(words.worksheetLimit(WORKSHEET_DISKS)),
  );
}

export function images(context: Context<Share>): Html {
  const { state: share, strings } = context;
  const { model } = share;
  const words = strings.share;
  const { inspection } = model.shown;
  if (inspection)
    return html`<div class="image-rows">${row(strings.program.wholeTree, exportButtons(context, share.maker, inspection))}</div>`;
  const isOnScreen = share.board !== undefined || model.showsSolution;
  const board = share.board ?? { ...boardOf(context, model.player), flight: undefined };
  const shown = share.board ? model.shownPlayer : model.player;
  const player = shown instanceof TowerPlayer ? shown : undefined;
  const run = model.shown.board instanceof Hand ? model.shown.board : player;
  // A lesson may draw several disks as one that is played.
  const isAnimated =
    run && run.trace.length > 0n && run.trace.puzzle.disks === board.position.flat().length;
  const scene: Scene = (size, palette) => boardScene(board, size, palette);
  return html`<p class="muted">${isOnScreen ? words.about.images : words.noBoard}</p>
    <div class="image-preview">${boardCanvas(context, board)}</div>
    <div class="image-rows">
      ${pictureRow(context, "board", scene, describeBoard(board, strings))}
      ${player && player.trace.greatestDepth > 0 ? treeRow(context, player) : nothing}
      ${isAnimated ? gifRow(context, run) : nothing}${worksheetRow(context)}
    </div>`;
}
