// A scene on a canvas.

import type { Palette, Scene, Shape, Size } from "./scene";

export const DASH = [5, 4];
export const OUTLINE = 1.5;

export function paint(pen: CanvasRenderingContext2D, shapes: Shape[], font: string): void {
  pen.textBaseline = "middle";
  let lastFont = "";
  for (const shape of shapes) {
    pen.globalAlpha = shape.kind === "box" ? (shape.opacity ?? 1) : 1;
    if (shape.kind === "label") {
      // Setting a font parses it, even when it is the same.
      const wanted = `${shape.bold ? 700 : 500} ${shape.size}px`;
      if (wanted !== lastFont) pen.font = `${wanted} ${font}`;
      lastFont = wanted;
      pen.textAlign = shape.align ?? "center";
      pen.fillStyle = shape.fill;
      pen.fillText(shape.text, shape.x, shape.y, shape.maxWidth);
      continue;
    }
    if (shape.kind === "box" && shape.fill && shape.radius === 0) {
      // Several times quicker than a path, where there is no graphics card.
      pen.fillStyle = shape.fill;
      pen.fillRect(shape.x, shape.y, shape.width, shape.height);
      continue;
    }
    pen.beginPath();
    if (shape.kind === "line") {
      pen.moveTo(shape.x, shape.y);
      pen.lineTo(shape.toX, shape.toY);
    } else {
      pen.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
      if (shape.fill) {
        pen.fillStyle = shape.fill;
        pen.fill();
      }
    }
    if (shape.stroke) {
      pen.setLineDash(shape.dashed ? DASH : []);
      pen.lineWidth = shape.kind === "line" ? shape.width : OUTLINE;
      pen.strokeStyle = shape.stroke;
      pen.stroke();
    }
  }
}

export function drawFigure(scene: Scene, size: Size, palette: Palette, scale: number) {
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
