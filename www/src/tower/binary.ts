import { panelCard } from "../kit/controls";
import { range } from "../kit/numbers";
import { type Html, html, type Ui } from "../kit/ui";
import { diskColors } from "./board/scene";
import type { TowerPlayer } from "./player";
import { isClassicTower } from "./puzzle";

/** The number of the move in binary, one bit to a disk. */
export function binaryPanel(ui: Ui, { move, racing, trace: { puzzle } }: TowerPlayer): Html {
  const { strings } = ui;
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
  const otherwise = html`<p class="muted">${words.classicOnly}</p>`;
  return panelCard(ui, "binary", "", isClassicTower(puzzle) ? body : otherwise);
}
