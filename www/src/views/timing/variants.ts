// How the number of moves grows under other rules.

import { html } from "lit/html.js";
import { sizeOf } from "#bindings";
import { countsScene } from "../../kit/counts-scene";
import { range } from "../../kit/numbers";
import type { Scene } from "../../kit/scene";
import type { Html } from "../../kit/ui";
import type { Context } from "../../tower/model";
import { GAMES, type GameName } from "../../tower/puzzle";
import { seriesColor } from "./curves";
import type { Timing } from "./state";

const MOST = 64;
const SHOWN: GameName[] = ["adjacent", "cyclic", "classic", "four", "five", "six"];

let counted: bigint[][] | undefined;

/** For each of those rules, from the first peg to the last with 0 to 64 disks. */
function counts(): bigint[][] {
  counted ??= SHOWN.map((name) =>
    range(0, MOST).map(
      (disks) => sizeOf({ ...GAMES[name], disks, from: 0, to: GAMES[name].pegs - 1 }).length,
    ),
  );
  return counted;
}

export function variantsCard(context: Context<Timing>): Html {
  const { strings, revision } = context;
  const words = strings.timing.variants;
  const rows = SHOWN.map((game, index) => ({
    game,
    color: seriesColor(context, index),
    lengths: counts()[index] ?? [],
  }));
  // The classic rule is the plot's own 2ⁿ.
  const curves = rows
    .filter(({ game }) => game !== "classic")
    .map(({ game, color, lengths }) => ({
      name: strings.timing.variants.short[game],
      color,
      points: lengths.map((count, disks): [number, number] => [disks, Number(count)]),
    }));
  const scene: Scene = (size, palette) =>
    countsScene({ curves, most: MOST, strings }, size, palette);
  const row = ({ game, lengths }: (typeof rows)[number]): Html => {
    const [before = 1, last = 1] = lengths.slice(-2).map(Number);
    return html`<tr>
      <th scope="row">${strings.games[game]}</th><td>${strings.times(last / before)}</td>
      <td title=${strings.grouped(lengths[MOST] ?? 0n)}>${last < 1e9 ? strings.grouped(last) : strings.scientific(last)}</td>
    </tr>`;
  };
  return html`<div class="card padded variants">
    <h2>${words.title}</h2>
    <hanoi-canvas role="img" aria-label=${words.title} .revision=${revision} .content=${scene}></hanoi-canvas>
    <div>
      <table><tr>${words.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr>${rows.map(row)}</table>
      <p class="muted">${words.about}</p>
    </div>
  </div>`;
}
