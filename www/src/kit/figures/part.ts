// The GIF encoder.

import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** The first frame's colours serve for all. A GIF counts time in hundredths of a second. */
export function startGif() {
  const encoder = GIFEncoder();
  let colors: number[][] | undefined;
  return {
    add({ data, width, height }: ImageData, milliseconds: number): void {
      const palette = colors ? undefined : quantize(data, 256);
      colors ??= palette;
      const pixels = applyPalette(data, colors ?? []);
      encoder.writeFrame(pixels, width, height, { delay: milliseconds, palette });
    },
    finish(): Blob {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: "image/gif" });
    },
  };
}
