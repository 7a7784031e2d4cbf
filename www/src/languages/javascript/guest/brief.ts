const MOST_ITEMS = 8;
const MOST_LETTERS = 40;

/** A parameter's value. Looks at only the start of a long one, and runs none of the program's code. */
export function brief(value: unknown, depth = 0): string {
  if (typeof value === "string") {
    return depth > 0 ? `'${value.slice(0, MOST_LETTERS)}'` : value.slice(0, MOST_LETTERS);
  }
  if (typeof value === "function") return value.name || "function";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 2) return "...";
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST_ITEMS).map((item) => brief(item, depth + 1));
    return `[${items.join(", ")}]`;
  }
  const field = (key: string): unknown => Object.getOwnPropertyDescriptor(value, key)?.value;
  if (typeof field("name") === "string") return brief(field("name"));
  const kind: string = value.constructor?.name ?? "Object";
  if (kind !== "Object") return kind;
  const keys = Object.keys(value).slice(0, MOST_ITEMS);
  return `{${keys.map((key) => `${key}: ${brief(field(key), depth + 1)}`).join(", ")}}`;
}
