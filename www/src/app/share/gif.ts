import type * as Codec from "../../kit/figures/part";
import { drawFigure } from "../../kit/paint";
import { loadPart } from "../../kit/parts";
import type { MoveRange } from "../../kit/readers";
import { label, type Palette, type Scene } from "../../kit/scene";
import { boardScene } from "../../tower/board/scene";
import type { Context } from "../../tower/model";
import type { Flight } from "../../tower/player";
import { namesOn } from "../../tower/style";
import type { TowerTrace } from "../../tower/trace";

const SIZE = { width: 640, height: 340, em: 15 };
const FRAMES_A_MOVE = 14;
const [FRAME_MS, LANDED_MS, END_MS] = [50, 250, 1200];

export async function gif(
  context: Context,
  trace: TowerTrace,
  { first, last }: MoveRange,
  palette: Palette,
): Promise<Blob> {
  const { strings } = context;
  const names = namesOn(context, trace);
  const encoder = (await loadPart<typeof Codec>("figures")).startGif();

  function addFrame(k: bigint, delay: number, flight?: Flight): void {
    const text = strings.transport.moveOf(strings.grouped(k), strings.grouped(trace.length));
    const { width, height, em } = SIZE;
    const board = { position: trace.positionAt(k), names, flight, rule: trace.puzzle.rule };
    const scene: Scene = () => [
      ...boardScene(board, { width, height: height - 1.8 * em, em }, palette),
      label(text, [width / 2, height - em], em, palette.muted, { maxWidth: width - em }),
    ];
    const pen = drawFigure(scene, SIZE, palette, 1);
    encoder.add(pen.getImageData(0, 0, width, height), delay);
  }

  addFrame(first - 1n, END_MS / 2);
  for (let k = first; k <= last; k++) {
    const { from, to } = trace.moveAt(k);
    for (let frame = 1; frame < FRAMES_A_MOVE; frame++) {
      addFrame(k, FRAME_MS, { count: 1, from, to, fraction: frame / FRAMES_A_MOVE });
      await nextTask();
    }
    addFrame(k, k === last ? END_MS : LANDED_MS);
  }
  return encoder.finish();
}

/** Lets the page answer in between. A timer would crawl in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}
