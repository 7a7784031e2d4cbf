import { html, nothing } from "lit/html.js";
import { field } from "../../kit/controls";
import { makeButton } from "../../kit/making";
import { clamp } from "../../kit/numbers";
import { moveRange } from "../../kit/readers";
import type { Html } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { gif } from "./gif";
import { picture } from "./pictures";
import type { Share } from "./state";
import { worksheet } from "./worksheet";

const GIF_MOVES = 63n;
const FIRST_GIF_MOVES = 15n;
const WORKSHEET_DISKS = 6;

export function figures(context: Context<Share>): Html {
  const { model, state: share, strings, fields } = context;
  const { player } = model;
  const words = strings.share;
  const { length, puzzle } = player.trace;
  const row = (
    title: string,
    controls: unknown,
    note?: string | false,
  ): Html => html`<div class="row">
    <h3>${title}</h3>${controls}${note ? html`<p class="refused" role="alert">${note}</p>` : nothing}
  </div>`;
  const pictures = (of: "board" | "tree"): Html =>
    row(
      strings.panels[of],
      (["png", "svg"] as const).map((type) =>
        makeButton(context, share.maker, {
          label: `${strings.panels[of]}: ${type.toUpperCase()}`,
          text: type.toUpperCase(),
          name: `hanoi-${of}.${type}`,
          make: (palette) => picture(context, of, type, palette),
        }),
      ),
    );

  const start = player.move < length ? player.move : 0n;
  const range = share.gif ??
    player.pace.loop ?? { first: start + 1n, last: clamp(start + FIRST_GIF_MOVES, 0n, length) };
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
    ${pictures("board")}${pictures("tree")}
    ${row(words.gifMoves, [moves, gifButton], tooMany && words.gifLimit(String(GIF_MOVES)))}
    ${row(words.worksheet, sheetButton, !printable && words.worksheetLimit(WORKSHEET_DISKS))}
  </div>`;
}
