// Forms that MicroPython runs the way CPython runs the original.
// The names that begin with _hanoi_ are in compatible.py.

import { allIn, argumentsOf, calleeOf, childOf, is, itemsOf, type Node, nameOf } from "./tree";
import type { Writer } from "./writer";

/** The keys of `METHODS` in compatible.py. */
const METHODS =
  `bit_count bit_length capitalize casefold center is_integer isalnum isdecimal isnumeric
  ljust removeprefix removesuffix rjust sort split swapcase title zfill`.split(/\s+/);

/** An alias such as `list[tuple[int, int]]` is evaluated, unlike an annotation. */
const TYPE_ALIAS = /^(list|tuple|dict|set)\[(int|str|list|tuple|[[\], .])*\]$/;

/** What `functools` gives a function. */
const FUNCTION_ATTRIBUTES = ["cache_info", "cache_clear", "__name__", "__doc__", "__wrapped__"];

/** An f-string as a call of `format`. */
function formatted(writer: Writer, node: Node): string {
  const values: string[] = [];
  function pattern(around: Node): string {
    let [text, at] = ["", 0];
    for (const child of around.children.filter(({ kind }) => kind === "FormatReplacement")) {
      text += around.text.slice(at, child.from - around.from) + field(child);
      at = child.to - around.from;
    }
    return text + around.text.slice(at);
  }
  function field(replacement: Node): string {
    const inner = replacement.children.slice(1, -1);
    const [label, conversion, spec] = ["SelfDoc", "Conversion", "Spec"].map((kind) =>
      childOf(replacement, `Format${kind}`),
    );
    const end = (conversion ?? spec)?.from ?? replacement.to - 1;
    if (label) values.push(JSON.stringify(replacement.text.slice(1, end - replacement.from)));
    values.push(
      `(${writer.writeAll(inner.filter((each) => ![label, conversion, spec].includes(each)))})`,
    );
    const format = (conversion?.text.replace("a", "r") ?? "") + (spec ? pattern(spec) : "");
    return label ? `{}{${format || "!r"}}` : `{${format}}`;
  }
  return `${pattern(node).replace(/f/i, "")}.format(${values.join(", ")})`;
}

/** MicroPython has no `[*a, b]`. */
function unpacked(writer: Writer, node: Node): string {
  const lists = itemsOf(node).map((item) =>
    item[0]?.kind === "*" ? `_hanoi_list(${writer.write(item[1])})` : `[${writer.writeAll(item)}]`,
  );
  const maker = { ArrayExpression: "", SetExpression: "_hanoi_set" }[node.kind] ?? "_hanoi_tuple";
  return `${maker}(${lists.join(" + ")})`;
}

function subscripted(writer: Writer, node: Node): (() => string) | undefined {
  const [value, subscript] = node.children;
  const [[index] = [], more] = subscript ? itemsOf(subscript) : [];
  if (TYPE_ALIAS.test(node.text)) return () => writer.write(value);
  if (more || !index) return undefined;
  // As in `Stack[int]()`, where the class is the program's own.
  if (/^(int|str)$/.test(index.text))
    return () => `_hanoi_typed(${writer.write(value)}, ${index.text})`;
  if (index.kind !== "Slice" || index.children.filter(({ kind }) => kind === ":").length < 2)
    return undefined;
  return () => {
    const bounds = ["None"];
    for (const child of index.children) {
      if (child.kind === ":") bounds.push("None");
      else bounds[bounds.length - 1] = writer.write(child);
    }
    return `_hanoi_slice(${writer.write(value)}, ${bounds.join(", ")})`;
  };
}

function formOf(writer: Writer, node: Node): (() => string) | undefined {
  const { kind, children, parent } = node;
  if (writer.targets.has(node)) return undefined;
  if (kind === "FormatString") return () => formatted(writer, node);
  if (kind === "String" && /^u/i.test(node.text)) return () => node.text.slice(1);
  if (kind === "ContinuedString") return () => `(${children.map(writer.write).join(" + ")})`;
  const isList = /^(Items|(Array|Tuple|Set)Expression)$/.test(kind);
  if (isList && childOf(node, "*")) return () => unpacked(writer, node);
  if (kind !== "MemberExpression") return undefined;
  if (childOf(node, "Subscript")) return subscripted(writer, node);
  const name = nameOf(node) ?? "";
  const isLacking = METHODS.includes(name) && calleeOf(parent) === name;
  return isLacking ? () => `_hanoi_method(${writer.write(children[0])}, "${name}")` : undefined;
}

/** A function takes no attributes in MicroPython, so another object holds them for it. */
function holdAttributes(writer: Writer): void {
  const { nodes, own, targets } = writer;
  const called = new Set(nodes.map(calleeOf));
  const mayBeFunction = (node: Node | undefined): boolean =>
    node?.kind === "VariableName" && (own.has(node.text) || called.has(node.text));
  const held = new Set<string | undefined>(FUNCTION_ATTRIBUTES);
  for (const node of nodes) {
    if (targets.has(node) && mayBeFunction(node.children[0])) held.add(nameOf(node) ?? "");
    const [[holder] = [], [name] = []] = /^(has|get|set)attr$/.test(calleeOf(node) ?? "")
      ? argumentsOf(node)
      : [];
    if (!holder || !mayBeFunction(holder)) continue;
    writer.pass(holder, "_hanoi_holder");
    held.add(name?.text.slice(1, -1) ?? "");
  }
  for (const node of nodes) {
    const [holder] = node.kind === "MemberExpression" ? node.children : [];
    const isSuper = holder && allIn(holder).some(({ text }) => text === "super");
    if (holder && !isSuper && held.has(nameOf(node))) writer.pass(holder, "_hanoi_holder");
  }
}

export function makeCompatible(writer: Writer): void {
  for (const node of writer.nodes) {
    const form = formOf(writer, node);
    if (form) writer.rewrite(node, form);
    // An annotation is never evaluated.
    if (is(node, "TypeDef") && is(node.children[0], ":")) writer.rewrite(node, () => ": object");
  }
  holdAttributes(writer);
}
