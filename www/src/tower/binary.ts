import { html } from "lit/html.js";
import { range } from "../kit/numbers";
import type { Html } from "../kit/ui";
import { diskColors } from "./board/scene";
import type { Context } from "./model";
import type { TowerPlayer } from "./player";
import { isClassicTower } from "./puzzle";

/** The number of the move in binary, one bit to a disk. */
export function binaryPanel(
  { strings }: Context,
  { move, racing, trace: { puzzle } }: TowerPlayer,
): Html {
  const words = strings.binary;
  const { disks } = puzzle;
  const digits = move.toString(2).padStart(disks, "0");
  const turnedOn = move > 0n && !racing ? digits.length - digits.lastIndexOf("1") : 0;
  const bit = (disk: number): Html => {
    const { fill, digits: ink } = diskColors(disk, disks);
    const style = disk === turnedOn ? `background: ${fill}; color: ${ink}` : "";
    return html`<span class=${digits.at(-disk) === "1" ? "on" : ""}><b .style=${style}>${digits.at(-disk)}</b><small>${disk}</small></span>`;
  };
  const body = html`<div class="bits ${disks > 16 ? "many" : ""}" role="img" aria-label=${digits}>${range(1, disks).reverse().map(bit)}</div>
    <p class="muted">${turnedOn ? words.turnsOn(strings.grouped(move), turnedOn) : words.about}</p>`;
  return html`<div class="card binary" part="binary" role="group" aria-label=${strings.panels.binary}>
    <header><h2>${strings.panels.binary}</h2></header>
    ${isClassicTower(puzzle) ? body : html`<p class="muted">${words.classicOnly}</p>`}
  </div>`;
}
