import { attributesHtml, escapeHtml } from "./built-files";
import { DASH, OUTLINE, type Palette, type Scene, type Shape, textWidth } from "./scene";
import type { Size } from "./sized";

type Attributes = Record<string, string | number | false | undefined>;

function tag(name: string, attributes: Attributes, content = ""): string {
  const text = (value: Attributes[string]) =>
    typeof value === "number" ? String(+value.toFixed(2)) : value || undefined;
  const written = Object.fromEntries(
    Object.entries(attributes).map(([key, value]) => [key, text(value)]),
  );
  return `<${name}${attributesHtml(written)}>${content}</${name}>`;
}

function element(shape: Shape): string {
  const { x, y } = shape;
  if (shape.kind === "label") {
    const { text, size, fill, bold, align = "middle", maxWidth = Infinity } = shape;
    const squeezed = textWidth(text) * size > maxWidth + 1 && {
      textLength: maxWidth,
      lengthAdjust: "spacingAndGlyphs",
    };
    // Office programs ignore dominant-baseline, so the baseline is placed by hand.
    const place = { x, y: y + size * 0.32, "text-anchor": align, "xml:space": "preserve" };
    return tag(
      "text",
      { ...place, fill, "font-size": size, "font-weight": bold ? 700 : 500, ...squeezed },
      escapeHtml(text),
    );
  }
  const pen = { stroke: shape.stroke, "stroke-dasharray": shape.dashed && DASH.join(" ") };
  if (shape.kind === "line") {
    return tag("line", {
      x1: x,
      y1: y,
      x2: shape.toX,
      y2: shape.toY,
      ...pen,
      "stroke-width": shape.width,
    });
  }
  const { width, height, radius, fill = "none", opacity } = shape;
  const rx = Math.min(radius, width / 2, height / 2);
  return tag("rect", {
    x,
    y,
    width,
    height,
    rx,
    fill,
    opacity,
    ...pen,
    "stroke-width": shape.stroke && OUTLINE,
  });
}

export function toSvg(scene: Scene, size: Size, palette: Palette, title: string): string {
  const { width, height } = size;
  const parts = [
    tag("title", {}, escapeHtml(title)),
    tag("rect", { width, height, fill: palette.surface }),
    ...scene(size, palette).map(element),
  ];
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    role: "img",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
  };
  return tag("svg", { ...root, "font-family": palette.font }, parts.join("\n"));
}
