// A scene as a file.

import { type Palette, paint, type Scene } from "./scene";
import type { Size } from "./sized";

export function drawFigure(
  scene: Scene,
  size: Size,
  palette: Palette,
  scale: number,
): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: size.width * scale, height: size.height * scale });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  pen.fillStyle = palette.surface;
  pen.fillRect(0, 0, size.width, size.height);
  paint(pen, scene(size, palette), palette.font);
  return pen;
}

/** At twice the size, to stay sharp on a slide. */
export function toPng(scene: Scene, size: Size, palette: Palette): Promise<Blob> {
  const { canvas } = drawFigure(scene, size, palette, 2);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no PNG")))),
  );
}
