import { html, nothing } from "lit/html.js";
import { FileText } from "lucide";
import { clamp } from "../../model/numbers";
import type { Player } from "../../model/player";
import { grouped } from "../../strings/numbers";
import { diskColors } from "../board-scene";
import type { Context, Html } from "../context";
import { button } from "../kit/controls";
import type { Rows } from "../kit/rows";
import { namesOn } from "./calls";

function moveRow(context: Context, player: Player, k: bigint): Html {
  const { strings, act } = context;
  const { disk, from, to } = player.timeline.moveAt(k);
  const [source = "", target = ""] = [from, to].map(
    (peg) => namesOn(context, player.timeline)[peg],
  );
  const number = grouped(k);
  const current = k === player.move && !player.racing;
  const { fill, digits } = diskColors(disk, player.timeline.puzzle.disks);
  const says = `${number}. ${strings.narration.move(disk, source, target)}`;
  return html`<div
    role="option"
    id=${current ? "current-move" : nothing}
    aria-selected=${current}
    aria-label=${says}
    title=${says}
    @click=${act(() => player.seekMove(k))}
  ><span class="number">${number.length > 7 ? `…${number.slice(-5)}` : number}</span><b .style=${`background: ${fill}; color: ${digits}`}>${disk}</b><span class="route">${source} → ${target}</span></div>`;
}

export function movesPanel(context: Context, player: Player): Html {
  const { strings, act } = context;
  const { length } = player.timeline;
  const onKey = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1n, ArrowUp: -1n }[event.key];
    if (!by) return;
    event.preventDefault();
    player.seekMove(clamp(player.move + by, 0n, length));
  };
  const rows: Rows = {
    count: length,
    row: (index) => moveRow(context, player, index + 1n),
    follow: player.move - 1n,
    key: String(player.move),
  };
  const list = html`<hanoi-rows
    role="listbox"
    tabindex="0"
    aria-label=${strings.panels.moves}
    @keydown=${act(onKey)}
    .content=${rows}
  ></hanoi-rows>`;
  const asText = button(context, {
    label: strings.text.title,
    text: "",
    icon: FileText,
    kind: "quiet",
    press: () => {
      context.model.dialog = "text";
    },
  });
  return html`<div class="card moves" part="moves">
    <header><h2>${strings.panels.moves}</h2>${context.model.settings.controls === "full" && player === context.model.player ? asText : nothing}</header>
    ${length > 0n ? list : html`<p class="muted">${strings.noMoves}</p>`}
  </div>`;
}
