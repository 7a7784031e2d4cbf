import { html, nothing, render } from "lit/html.js";
import { FileText } from "lucide";
import { clamp, range } from "../../model/numbers";
import type { Player } from "../../model/player";
import { grouped } from "../../strings/numbers";
import { diskColors } from "../board-scene";
import type { Context, Html } from "../context";
import { button } from "../kit/controls";
import { type Size, Sized } from "../kit/sized";

const ROW_EMS = 1.75;
/** No browser scrolls 2^100 rows, so the scroll bar covers this many, and they slide along. */
const SPAN = 4000n;
const EDGE_ROWS = 100;

interface Content {
  context: Context;
  player: Player;
}

/** <hanoi-move-list>: every move, with only the rows in sight in the document. */
export class MoveList extends Sized<Content> {
  /** How many moves come before the scrolled span. */
  #before = 0n;
  #followed: { player: Player; move: bigint } | undefined;
  /** Kept here, because reading `scrollTop` in every frame would force a layout. */
  #top = 0;
  #onScroll = (): void => {
    if (Math.abs(this.scrollTop - this.#top) < 1) return;
    this.#top = this.scrollTop;
    this.redraw();
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.#followed = undefined;
    this.addEventListener("scroll", this.#onScroll);
  }

  protected draw({ context, player }: Content, { height, em }: Size): void {
    const { length } = player.timeline;
    const row = Math.round(ROW_EMS * em);
    const span = Number(clamp(length, 0n, SPAN));
    const top = this.#top;
    const followed = this.#followed;
    this.#followed = { player, move: player.move };
    const slide = (middle: bigint): void => {
      this.#before = clamp(middle - SPAN / 2n, 0n, length - BigInt(span));
    };
    const moved = followed?.player !== player || followed.move !== player.move;
    if (moved) {
      slide(player.move);
      const centred = (Number(player.move - this.#before) - 0.5) * row - height / 2;
      this.#top = clamp(Math.round(centred / row) * row, 0, Math.max(0, span * row - height));
    } else if (top < EDGE_ROWS * row || top > (span - EDGE_ROWS) * row) {
      const old = this.#before;
      slide(old + BigInt(Math.floor(top / row)));
      this.#top -= Number(this.#before - old) * row;
    }
    const first = Math.max(0, Math.floor(this.#top / row) - 2);
    const last = Math.min(span - 1, Math.ceil((this.#top + height) / row) + 2);
    const rows = range(first, last).map((index) =>
      moveRow(context, player, this.#before + BigInt(index + 1)),
    );
    const box = `--row: ${row}px; height: ${span * row}px; padding-top: ${first * row}px`;
    render(html`<div role="none" .style=${box}>${rows}</div>`, this);
    if (this.#top !== top || !followed) this.scrollTop = this.#top;
    if (this.querySelector("#current-move"))
      this.setAttribute("aria-activedescendant", "current-move");
    else this.removeAttribute("aria-activedescendant");
  }
}

function moveRow({ model, strings, act }: Context, player: Player, k: bigint): Html {
  const { disk, from, to } = player.timeline.moveAt(k);
  const [source = "", target = ""] = [from, to].map((peg) => model.settings.names[peg]);
  const number = grouped(k);
  const { fill, digits } = diskColors(disk, player.timeline.disks);
  const says = `${number}. ${strings.narration.move(disk, source, target)}`;
  return html`<div
    role="option"
    id=${k === player.move ? "current-move" : nothing}
    aria-selected=${k === player.move}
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
  const list = html`<hanoi-move-list
    role="listbox"
    tabindex="0"
    aria-label=${strings.panels.moves}
    @keydown=${act(onKey)}
    .content=${{ context, player }}
  ></hanoi-move-list>`;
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
    <header><h2>${strings.panels.moves}</h2>${context.model.settings.controls === "full" ? asText : nothing}</header>
    ${length > 0n ? list : html`<p class="muted">${strings.noMoves}</p>`}
  </div>`;
}
