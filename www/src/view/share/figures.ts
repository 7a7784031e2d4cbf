import { html, nothing } from "lit/html.js";
import { clamp } from "../../model/numbers";
import { moveRange } from "../../model/readers";
import { loadExtra } from "../../scripts/extras";
import type { Context, Html } from "../full-context";
import { field } from "../kit/controls";
import { makeButton } from "./making";

const GIF_MOVES = 63n;
const FIRST_GIF_MOVES = 15n;
const WORKSHEET_DISKS = 6;

export function figures(context: Context): Html {
  const { model, strings } = context;
  const { share, player } = model;
  const words = strings.share;
  const { length, puzzle } = player.timeline;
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
        makeButton(context, {
          label: `${strings.panels[of]}: ${type.toUpperCase()}`,
          text: type.toUpperCase(),
          name: `hanoi-${of}.${type}`,
          make: async (palette) => (await loadExtra("figures")).picture(context, of, type, palette),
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
    accept: (chosen) => {
      share.gif = chosen;
    },
  });
  const gif = makeButton(context, {
    label: "GIF",
    name: "hanoi.gif",
    off: tooMany || length === 0n || model.fields.problems.has("gif"),
    make: async (palette) => (await loadExtra("figures")).gif(context, share.gif ?? range, palette),
  });
  const printable = length > 0n && puzzle.disks <= WORKSHEET_DISKS;
  const worksheet = makeButton(context, {
    label: `${words.worksheet}: HTML`,
    text: "HTML",
    name: "hanoi-worksheet.html",
    off: !printable,
    make: async (palette) => (await loadExtra("figures")).worksheet(context, palette),
  });
  return html`<div class="figure-rows">
    ${pictures("board")}${pictures("tree")}
    ${row(words.gifMoves, [moves, gif], tooMany && words.gifLimit(String(GIF_MOVES)))}
    ${row(words.worksheet, worksheet, !printable && words.worksheetLimit(WORKSHEET_DISKS))}
  </div>`;
}
