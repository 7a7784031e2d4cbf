// The tree of a recorded run as a panel, which can be dragged, zoomed and folded.

import { walkButtons } from "../../kit/controls";
import type { Scene, Size, Spot } from "../../kit/scene";
import { type Html, html, nothing, still, type Ui } from "../../kit/ui";
import type { Cursor } from "../player";
import type { RecordedFrame } from "../recording";
import { callText, cut } from "../source";
import { SMALLEST_TARGET_PX } from "../tree-layout";
import { gestures } from "./gestures";
import type { Inspection } from "./inspection";
import { cameraOn, isWhole, type Layout, layOut, type Node, roomIn, squeezed } from "./layout";
import { type Seen, sightOf, valuesScene } from "./scene";

/** Every frame of a value's way up its edge asks for the same one, as does every step in a whole tree. */
const latest = new WeakMap<Inspection["viewpoint"], { key: string; layout: Layout }>();

function layoutAt(inspection: Inspection, step: bigint, size: Size): Layout {
  const { viewpoint, recording } = inspection;
  const room = roomIn(size, viewpoint.zoom);
  const known = latest.get(viewpoint);
  const isUnderWay = step > 0n && step < recording.lastStep;
  const key = `${known && isWhole(known.layout) && isUnderWay ? "any" : step} ${room} ${viewpoint.edition}`;
  const layout = known?.key === key ? known.layout : layOut(inspection, step, room);
  latest.set(viewpoint, { key, layout });
  return viewpoint.zoom > 1 ? layout : squeezed(layout, size);
}

/** The running call, or the folded one that it is in. */
function runningIn({ nodes }: Layout, { moment }: Cursor<RecordedFrame>): Node | undefined {
  return nodes.findLast(({ call, depth, more }) => {
    const place = depth - (nodes[0]?.call === 0 ? 1 : 0);
    return !more && call === moment.frames[place]?.number;
  });
}

function described(
  { strings }: Ui,
  { source, player }: Inspection,
  { node, frame, state }: Seen,
): string {
  const words = strings.program;
  if (!frame) return node.more ? words.more(strings.grouped(node.more)) : words.main;
  const { result, error, original } = frame.facts;
  const ending = frame.lastStep <= player.seen.step && (result ?? error);
  const repeats = original > 0 && state !== "pending" && words.repeats;
  return [
    callText(source, frame) + (ending ? ` → ${cut(ending, 80)}` : ""),
    strings.tree[state],
    repeats,
  ]
    .filter(Boolean)
    .join(", ");
}

/** An unseen button lies over each call that has room, and one to fold it lies under it. */
function buttons(ui: Ui, inspection: Inspection, all: Seen[], size: Size, gap: number): unknown[] {
  const { player, recording, viewpoint } = inspection;
  const words = ui.strings.program;
  const isInside = ({ at: [x, y], height }: Seen): boolean =>
    x > 0 && x < size.width && y + height / 2 > 0 && y + height / 2 < size.height;
  const pressed = all.filter(
    (seen) => isInside(seen) && Math.min(seen.width, seen.height + gap / 2) >= SMALLEST_TARGET_PX,
  );
  const stop = pressed.find(({ state }) => state === "active") ?? pressed[0];
  const place = (x: number, y: number, width: number, height: number): string =>
    `left: ${x - width / 2}px; top: ${y}px; width: ${width}px; height: ${Math.max(height, SMALLEST_TARGET_PX)}px`;
  return pressed.map((seen) => {
    const {
      node,
      frame,
      state,
      at: [x, y],
      width,
      height,
    } = seen;
    const seek = (): void => player.seek(node.call ? recording.frame(node.call).firstStep : 0n);
    const isFolded = node.folded > 0;
    const canFold =
      frame &&
      !frame.isBase &&
      gap >= SMALLEST_TARGET_PX &&
      y + height + gap < size.height + SMALLEST_TARGET_PX / 2;
    const fold = (): Html => html`<button
      type="button"
      class="fold ${isFolded ? "" : "open"}"
      tabindex="-1"
      title=${words.fold(frame ? callText(inspection.source, frame) : "")}
      aria-expanded=${!isFolded}
      .style=${place(x, y + Math.max(height, SMALLEST_TARGET_PX), isFolded ? width : SMALLEST_TARGET_PX, SMALLEST_TARGET_PX)}
      @click=${ui.act(() => viewpoint.fold(node.call, !isFolded))}
    ></button>`;
    return html`<button
      type="button"
      tabindex=${seen === stop ? 0 : -1}
      title=${described(ui, inspection, seen)}
      aria-current=${state === "active" ? "step" : nothing}
      .style=${place(x, y, width, height)}
      @click=${ui.act(() => inspection.isSecret || seek())}
    ></button>${canFold ? fold() : nothing}`;
  });
}

function drawing(ui: Ui, inspection: Inspection, size: Size, rising: number | undefined): Html {
  const { player, viewpoint } = inspection;
  const cursor = player.seen;
  const layout = layoutAt(inspection, cursor.step, size);
  const camera = cameraOn(
    layout,
    size,
    viewpoint.zoom,
    runningIn(layout, cursor),
    viewpoint.panAt(cursor.step),
  );
  const sight = sightOf(inspection, cursor, layout, camera, size);
  const scene: Scene = (_, palette) =>
    valuesScene(inspection, cursor, sight, ui.strings, palette, rising);
  const drag = ([x, y]: Spot): void =>
    viewpoint.panTo(
      [camera.pan[0] - x / sight.scale, camera.pan[1] - y / sight.scale],
      cursor.step,
    );
  const gap = (layout.row - layout.tall) * sight.scale;
  return html`<div class="sight ${camera.overflows ? "overflows" : ""}" ${gestures(ui, { drag, zoom: (by) => viewpoint.zoomBy(by) })}>
    <hanoi-canvas .revision=${ui.revision} .content=${scene}></hanoi-canvas>
    ${still(ui, `${cursor.step} ${size.width} ${size.height}`, () => buttons(ui, inspection, sight.seen, size, gap))}
  </div>`;
}

export function valuesTree(ui: Ui, inspection: Inspection): unknown {
  const { passage, moment, racing, seen } = inspection.player;
  const rises =
    passage?.direction === 1 && moment.event === "resume" && !racing && !ui.reducedMotion;
  const rising = rises ? passage.fraction : undefined;
  const draw = (size: Size): Html => drawing(ui, inspection, size, rising);
  return still(
    ui,
    `${seen.step} ${rising}`,
    () => html`<hanoi-sized @keydown=${walkButtons} .content=${draw}></hanoi-sized>`,
  );
}
