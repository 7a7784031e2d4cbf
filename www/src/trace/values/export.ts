// The whole tree of a recorded run as a file, whatever is folded or out of sight on the screen.

import { type Maker, makeButton } from "../../kit/making";
import { toPng } from "../../kit/paint";
import type { Palette, Scene, Size, Spot } from "../../kit/scene";
import { toSvg } from "../../kit/svg";
import type { Html, Ui } from "../../kit/ui";
import type { Inspection } from "./inspection";
import { layOut } from "./layout";
import { SMALLEST_LEGIBLE, sightOf, valuesScene } from "./scene";

const EM = 16;
const MARGIN = 16;
/** Of a PNG before it is doubled. iOS draws no canvas with more than 4096² pixels. */
const [LONGEST_SIDE, MOST_PIXELS] = [8000, 2048 ** 2];

/** A PNG that would be too large is drawn smaller, and past a point as the tree's shape alone. */
function picture({ strings }: Ui, inspection: Inspection, isBounded: boolean): [Scene, Size] {
  const cursor = inspection.player.seen;
  const layout = layOut(inspection, cursor.step, Infinity);
  const [across, down] = [layout.width, layout.height].map(
    (ems) => ems + (2 * MARGIN) / SMALLEST_LEGIBLE,
  ) as Spot;
  const most = Math.min(
    LONGEST_SIDE / Math.max(across, down),
    Math.sqrt(MOST_PIXELS / across / down),
  );
  const em = isBounded ? Math.min(EM, most) : EM;
  const side = Math.sqrt(MOST_PIXELS) - 2 * MARGIN;
  const squeezed = (ems: number): number => Math.min(SMALLEST_LEGIBLE - 0.5, side / ems);
  const scale: Spot =
    em >= SMALLEST_LEGIBLE ? [em, em] : [squeezed(layout.width), squeezed(layout.height)];
  const sized = (ems: number, by: number): number => Math.ceil(ems * by) + 2 * MARGIN;
  const size = { width: sized(layout.width, scale[0]), height: sized(layout.height, scale[1]), em };
  const sight = sightOf(inspection, cursor, layout, { origin: [MARGIN, MARGIN], scale }, size);
  return [(_, palette) => valuesScene(inspection, cursor, sight, strings, palette), size];
}

export function exportButtons(ui: Ui, maker: Maker, inspection: Inspection, kind = ""): Html[] {
  const title = ui.strings.program.wholeTree;
  const png = (palette: Palette): Promise<Blob> => toPng(...picture(ui, inspection, true), palette);
  const svg = (palette: Palette): Blob =>
    new Blob([toSvg(...picture(ui, inspection, false), palette, title)], { type: "image/svg+xml" });
  return Object.entries({ png, svg }).map(([type, make]) => {
    const text = type.toUpperCase();
    return makeButton(ui, maker, {
      label: `${title}: ${text}`,
      text,
      kind,
      name: `call-tree.${type}`,
      make,
    });
  });
}
