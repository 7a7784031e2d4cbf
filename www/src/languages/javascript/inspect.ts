// Values as Node's console.log writes them, but with every item of a long array.

const WIDTH = 80;
const DEEPEST = 2;

function quoted(text: string): string {
  const quote = ["'", '"', "`"].find((each) => !text.includes(each)) ?? "'";
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}

/** Node sets more than six short items out in columns. Returns the rows, or the items unchanged. */
function inColumns(items: string[], indent: number, alignRight: boolean): string[] {
  const widest = items.reduce((most, { length }) => Math.max(most, length), 0) + 2;
  const total = items.reduce((sum, { length }) => sum + length + 2, 0);
  if (widest * 3 + indent >= WIDTH || (total / widest <= 5 && widest > 8)) return items;
  const cell = Math.max(widest - 3 - Math.sqrt(widest - total / items.length), 1);
  const square = Math.round(Math.sqrt(2.5 * cell * items.length) / cell);
  const columns = Math.min(square, Math.floor((WIDTH - indent) / widest), 12);
  if (columns <= 1) return items;

  const widths = new Array<number>(columns).fill(0);
  for (const [at, { length }] of items.entries()) {
    widths[at % columns] = Math.max(widths[at % columns] ?? 0, length);
  }
  return Array.from({ length: Math.ceil(items.length / columns) }, (_, row) => {
    const cells = items.slice(row * columns, (row + 1) * columns).map((item, column, all) => {
      const gap = " ".repeat((widths[column] ?? 0) - item.length);
      if (column === all.length - 1) return alignRight ? gap + item : item;
      return alignRight ? `${gap}${item}, ` : `${item}, ${gap}`;
    });
    return cells.join("");
  });
}

function contents(value: object, show: (item: unknown) => string): [string, string[], string] {
  if (Array.isArray(value)) return ["[", Array.from(value, show), "]"];
  if (value instanceof Set) return [`Set(${value.size}) {`, Array.from(value, show), "}"];
  if (value instanceof Map) {
    const pairs = Array.from(value, ([key, item]) => `${show(key)} => ${show(item)}`);
    return [`Map(${value.size}) {`, pairs, "}"];
  }
  const kind: string = value.constructor?.name ?? "Object";
  const fields = Object.entries(value).map(
    ([key, item]) => `${/^[a-z_]\w*$/i.test(key) ? key : quoted(key)}: ${show(item)}`,
  );
  return [kind === "Object" ? "{" : `${kind} {`, fields, "}"];
}

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") {
    return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  }
  if (typeof value !== "object" || value === null || value instanceof Error) {
    return Object.is(value, -0) ? "-0" : String(value);
  }
  const isEmpty = Object.keys(value).length === 0 && !Reflect.get(value, "size");
  if (depth > DEEPEST && !isEmpty) return `[${value.constructor?.name ?? "Object"}]`;

  const [opening, items, closing] = contents(value, (item) => inspect(item, depth + 1));
  if (items.length === 0) return opening + closing;
  const indent = 2 * depth;
  const isLong = Array.isArray(value) && items.length > 6;
  const numeric = isLong && value.every((item) => ["number", "bigint"].includes(typeof item));
  const rows = isLong ? inColumns(items, indent, numeric) : items;
  const line = rows.join(", ");
  // Node counts ten columns more than the line takes.
  const fits = line.length + 2 + indent + opening.length + 10 <= WIDTH && !line.includes("\n");
  if (rows === items && fits) return `${opening} ${line} ${closing}`;
  const margin = `\n${" ".repeat(indent)}`;
  return `${opening}${margin}  ${rows.join(`,${margin}  `)}${margin}${closing}`;
}

const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));

function converted(letter: string, value: unknown): string {
  if (letter === "c") return "";
  if (letter === "j") return JSON.stringify(value);
  if (letter === "s") return plain(value);
  if (typeof value === "bigint" || /o/i.test(letter)) return inspect(value);
  return inspect(letter === "i" ? Math.trunc(Number(value)) : Number(value));
}

export function format(...values: unknown[]): string {
  const [first] = values;
  if (values.length === 1) return plain(first);
  if (typeof first !== "string" || !first.includes("%")) return values.map(plain).join(" ");
  const rest = values.slice(1);
  const filled = first.replace(/%([sdifjoOc%])/g, (whole, letter: string) => {
    if (letter === "%") return "%";
    return rest.length > 0 ? converted(letter, rest.shift()) : whole;
  });
  return [filled, ...rest.map(plain)].join(" ");
}
