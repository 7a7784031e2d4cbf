import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Flight } from "../../model/player";
import type { MoveRange } from "../../model/readers";
import { grouped } from "../../strings/numbers";
import { boardScene } from "../../view/board-scene";
import type { Context } from "../../view/full-context";
import { drawFigure } from "../../view/kit/figure";
import type { Palette, Scene } from "../../view/kit/scene";

const SIZE = { width: 640, height: 340, em: 15 };
const FRAMES_A_MOVE = 14;
/** A GIF counts time in hundredths of a second. */
const [FRAME_MS, LANDED_MS, END_MS] = [50, 250, 1200];

export async function gif(
  { model, strings }: Context,
  { first, last }: MoveRange,
  palette: Palette,
): Promise<Blob> {
  const { timeline } = model.player;
  const { names } = model.settings;
  const encoder = GIFEncoder();
  let colors: number[][] | undefined;

  function addFrame(k: bigint, delay: number, flight?: Flight): void {
    const text = strings.transport.moveOf(grouped(k), grouped(timeline.length));
    const caption = { x: SIZE.width / 2, y: SIZE.height - SIZE.em, maxWidth: SIZE.width - SIZE.em };
    const scene: Scene = (size) => [
      ...boardScene(
        { position: timeline.positionAt(k), names, flight },
        { ...size, height: size.height - 1.8 * size.em },
        palette,
      ),
      { kind: "label", ...caption, text, size: size.em, fill: palette.muted },
    ];
    const { data } = drawFigure(scene, SIZE, palette, 1).getImageData(
      0,
      0,
      SIZE.width,
      SIZE.height,
    );
    // Every disk is in every frame, so the first frame's colours serve them all.
    const options = { delay, palette: colors ? undefined : quantize(data, 256) };
    colors ??= options.palette;
    encoder.writeFrame(applyPalette(data, colors ?? []), SIZE.width, SIZE.height, options);
  }

  addFrame(first - 1n, END_MS / 2);
  for (let k = first; k <= last; k++) {
    const { from, to } = timeline.moveAt(k);
    for (let frame = 1; frame < FRAMES_A_MOVE; frame++) {
      addFrame(k, FRAME_MS, { count: 1, from, to, fraction: frame / FRAMES_A_MOVE });
      await nextTask();
    }
    addFrame(k, k === last ? END_MS : LANDED_MS);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}

/** Lets the page answer in between. A timer would crawl in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}
