// Writes parts of a syntax tree back as text, with changes.

import { type Definition, definitionIn, targetsOf } from "./names";
import { allIn, type Node } from "./tree";

type Wrapper = (text: string) => string;

export class Writer {
  readonly nodes: Node[];
  /** The program's functions, by name. */
  readonly own = new Map<string, Definition>();
  readonly targets: Set<Node>;
  readonly #forms = new Map<Node, () => string>();
  readonly #wrappers = new Map<Node, Wrapper[]>();

  constructor(private readonly tree: Node) {
    this.nodes = allIn(tree);
    this.targets = new Set(this.nodes.flatMap(targetsOf));
    for (const definition of this.nodes.flatMap((node) => definitionIn(node) ?? []))
      this.own.set(definition.name, definition);
  }

  /** In place of its own text. */
  rewrite(node: Node, form: () => string): void {
    this.#forms.set(node, form);
  }

  /** A later wrapper goes around an earlier one. */
  wrap(node: Node, wrapper: Wrapper): void {
    this.#wrappers.set(node, [...(this.#wrappers.get(node) ?? []), wrapper]);
  }

  /** Passes its value through a function. */
  pass(node: Node, through: string, ...before: unknown[]): void {
    this.wrap(node, (text) => `${through}(${[...before, `(${text})`].join(", ")})`);
  }

  readonly write = (node: Node | undefined): string => {
    if (!node) return "";
    const text = this.#forms.get(node)?.() ?? this.writeAll(node.children, node.from, node.to);
    return (this.#wrappers.get(node) ?? []).reduce((inner, wrapper) => wrapper(inner), text);
  };

  /** Neighbours, as they stand in the source. */
  textOf(nodes: Node[]): string {
    return this.tree.text.slice(nodes[0]?.from, nodes.at(-1)?.to);
  }

  /** Neighbours, with what lies between them. */
  writeAll(nodes: Node[], from = nodes[0]?.from ?? 0, to = nodes.at(-1)?.to ?? 0): string {
    let [text, at] = ["", from];
    for (const node of nodes) {
      const written = this.write(node);
      // As after the keyword in `return[a]`.
      const gap = written.startsWith("_") && !node.text.startsWith("_") ? " " : "";
      text += this.tree.text.slice(at, node.from) + (text && gap) + written;
      at = node.to;
    }
    return text + this.tree.text.slice(at, to);
  }
}
