// Which variable a name stands for at a place in a program.

import type { AnyNode, Pattern } from "acorn";
import { boundNames, isFunction } from "./syntax";

export type Parents = Map<AnyNode, AnyNode | undefined>;

const BLOCK = /^(Program|StaticBlock|CatchClause|(Block|For|ForIn|ForOf|Switch)Statement)$/;

export class Scopes {
  readonly #names = new Map<AnyNode, Set<string>>();

  constructor(private readonly parents: Parents) {
    for (const node of parents.keys()) {
      if (isFunction(node)) this.#declare(node, node.params);
      if (node.type === "CatchClause") this.#declare(node, [node.param ?? null]);
      if (node.type !== "VariableDeclaration") continue;
      const block =
        node.kind === "var" ? undefined : this.#around(node, ({ type }) => BLOCK.test(type));
      const isBody = !block || isFunction(parents.get(block));
      this.#declare(
        isBody ? this.functionOf(node) : block,
        node.declarations.map(({ id }) => id),
      );
    }
  }

  /** The function that a node is or stands in, or else the program. */
  functionOf(node: AnyNode): AnyNode {
    return this.#around(node, (each) => isFunction(each) || each.type === "Program") ?? node;
  }

  /** The function or the block that declares it. None does if it is assigned without `let`. */
  scopeOf(name: string, at: AnyNode): AnyNode | undefined {
    return this.#around(at, (each) => this.#names.get(each)?.has(name) ?? false);
  }

  #around(node: AnyNode, test: (node: AnyNode) => boolean): AnyNode | undefined {
    let at: AnyNode | undefined = node;
    while (at && !test(at)) at = this.parents.get(at);
    return at;
  }

  #declare(scope: AnyNode, patterns: (Pattern | null)[]): void {
    this.#names.set(
      scope,
      new Set([...(this.#names.get(scope) ?? []), ...patterns.flatMap(boundNames)]),
    );
  }
}
