import { attributesHtml, escapeHtml } from "./built-files";
import { DASH, OUTLINE } from "./paint";
import { type Palette, type Scene, type Shape, type Size, textWidth } from "./scene";

type Attributes = Record<string, string | number | false | undefined>;

function tag(name: string, attributes: Attributes, content = ""): string {
  const texts = Object.entries(attributes).map(([key, value]) => [
    key,
    typeof value === "number" ? String(+value.toFixed(2)) : value || undefined,
  ]);
  return `<${name}${attributesHtml(Object.fromEntries(texts))}>${content}</${name}>`;
}

function element(shape: Shape): string {
  const { x, y } = shape;
  if (shape.kind === "label") {
    const { text, size, fill, bold, align = "middle", maxWidth = Infinity } = shape;
    const isTooWide = textWidth(text) * size > maxWidth + 1;
    const squeezed = isTooWide && { textLength: maxWidth, lengthAdjust: "spacingAndGlyphs" };
    // Office programs ignore dominant-baseline, so the baseline is placed by hand.
    const place = { x, y: y + size * 0.32, "text-anchor": align, "xml:space": "preserve" };
    const font = { fill, "font-size": size, "font-weight": bold ? 700 : 500 };
    return tag("text", { ...place, ...font, ...squeezed }, escapeHtml(text));
  }
  const pen = { stroke: shape.stroke, "stroke-dasharray": shape.dashed && DASH.join(" ") };
  if (shape.kind === "line") {
    const ends = { x1: x, y1: y, x2: shape.toX, y2: shape.toY };
    return tag("line", { ...ends, ...pen, "stroke-width": shape.width });
  }
  const { width, height, radius, fill = "none", opacity } = shape;
  const outline = { x, y, width, height, rx: Math.min(radius, width / 2, height / 2) };
  return tag("rect", {
    ...outline,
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
  const root = { xmlns: "http://www.w3.org/2000/svg", role: "img", "font-family": palette.font };
  return tag(
    "svg",
    { ...root, viewBox: `0 0 ${width} ${height}`, width, height },
    parts.join("\n"),
  );
}
