// Calls as the chosen listing writes them, for every panel that names one.

import { html } from "lit/html.js";
import { type CodeLine, inOrder, listing, type Mark } from "../../model/listing";
import type { Player } from "../../model/player";
import type { Call } from "../../public/types";
import type { Role } from "../board-scene";
import type { Context, Html } from "../context";

export const ROLES = { from: "from", via: "via", to: "to" } as const;

export function listingOf({ model, strings }: Context, player: Player): CodeLine[] {
  return listing(model.settings, player.timeline.first, strings.listing);
}

export function lineNumber(lines: CodeLine[], mark: Mark): number {
  return lines.findIndex((line) => line.mark === mark) + 1;
}

export function callText({ model }: Context, call: Call): string {
  const { order, names } = model.settings;
  return `hanoi(${[call.disks, ...inOrder(order, call).map((peg) => names[peg])].join(", ")})`;
}

export function callHtml({ model }: Context, call: Call): Html {
  const { order, names } = model.settings;
  const peg = (role: Role): Html => html`, <span class=${role}>${names[call[role]]}</span>`;
  return html`<code>hanoi(${call.disks}${inOrder<Role>(order, ROLES).map(peg)})</code>`;
}
