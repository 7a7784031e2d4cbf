// How the number of moves grows under other rules.

import { sizeOf } from "#bindings";
import { countsScene } from "../../kit/counts-scene";
import { range } from "../../kit/numbers";
import { headRow } from "../../kit/table";
import { type Html, html } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { GAMES, type GameName } from "../../tower/puzzle";
import { seriesColor } from "./curves";

const MOST = 64;
const SHOWN: GameName[] = ["adjacent", "cyclic", "classic", "four", "five", "six"];

let counted: { game: GameName; lengths: bigint[] }[] | undefined;

/** From the first peg to the last, with 0 to 64 disks. */
function lengthsUnder(game: GameName): bigint[] {
  const ends = { ...GAMES[game], from: 0, to: GAMES[game].pegs - 1 };
  return range(0, MOST).map((disks) => sizeOf({ ...ends, disks }).length);
}

export function variantsCard(context: Context): Html {
  const { strings, revision } = context;
  const words = strings.timing.variants;
  counted ??= SHOWN.map((game) => ({ game, lengths: lengthsUnder(game) }));
  const curves = counted.flatMap(({ game, lengths }, index) => {
    const points = lengths.map((count, disks): [number, number] => [disks, Number(count)]);
    // The classic rule is the plot's own 2ⁿ.
    return game === "classic"
      ? []
      : { name: words.short[game], color: seriesColor(context, index), points };
  });
  const rows = counted.map(({ game, lengths }) => {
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
