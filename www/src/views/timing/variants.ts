// How the number of moves grows under other rules.

import { sizeOf } from "#bindings";
import { range } from "../../kit/numbers";
import { headRow } from "../../kit/table";
import { type Html, html } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { GAME_NAMES, GAMES, type GameName } from "../../tower/puzzle";
import { countsScene } from "../../tower/timing/counts-scene";
import { seriesColor } from "./curves";

const MOST = 64;

let counted: { game: GameName; lengths: bigint[] }[] | undefined;

/** Under each rule, from the first peg to the last with 0 to 64 disks. The longest comes first. */
function counts(): NonNullable<typeof counted> {
  counted ??= GAME_NAMES.map((game) => {
    const ends = { ...GAMES[game], from: 0, to: GAMES[game].pegs - 1 };
    return { game, lengths: range(0, MOST).map((disks) => sizeOf({ ...ends, disks }).length) };
  }).sort((a, b) => Number(b.lengths[MOST]) - Number(a.lengths[MOST]));
  return counted;
}

export function variantsCard(context: Context): Html {
  const { strings, revision } = context;
  const words = strings.timing.variants;
  const curves = counts().flatMap(({ game, lengths }, index) => {
    const points = lengths.map((count, disks): [number, number] => [disks, Number(count)]);
    // The classic rule is the plot's own 2ⁿ.
    return game === "classic"
      ? []
      : { name: words.short[game], color: seriesColor(context, index), points };
  });
  const rows = counts().map(({ game, lengths }) => {
    const [before = 1, last = 1] = lengths.slice(-2).map(Number);
    return html`<tr>
      <th scope="row">${strings.games[game]}</th><td>${strings.times(last / before)}</td>
      <td title=${strings.grouped(lengths[MOST] ?? 0n)}>${last < 1e9 ? strings.grouped(last) : strings.scientific(last)}</td>
    </tr>`;
  });
  return html`<div class="card padded variants">
    <h2>${words.title}</h2>
    <hanoi-canvas role="img" aria-label=${words.title} .revision=${revision} .content=${countsScene(curves, MOST, strings)}></hanoi-canvas>
    <div><table>${headRow(words.columns)}${rows}</table><p class="muted">${words.about}</p></div>
  </div>`;
}
