import type { Cause } from "#bindings";
import type { Role, Timeline } from "../timeline";

export interface Repair {
  line: number;
  /** The call as it should be, in the student's own names. */
  call: string;
}

/** For each role of the callee, the caller's peg that should play it. */
const RIGHT: Record<"first" | "second", Record<Role, Role>> = {
  first: { from: "from", via: "to", to: "via" },
  second: { from: "via", via: "from", to: "to" },
};

/** The recursive calls whose arguments are wrong, where the trace shows them. */
export function repairsFor(cause: Cause | undefined, timeline: Timeline): Repair[] {
  const wrong = (which: "first" | "second"): boolean =>
    cause?.mistake === "neverRotated" ||
    (cause?.mistake === "arguments" && cause[which] !== undefined);
  const flat = (trees: ReturnType<Timeline["treeAt"]>): typeof trees =>
    trees.flatMap((tree) => [tree, ...flat(tree.children)]);
  const calls = flat(timeline.treeAt(0n, 0, 6)).map(({ frame, children }) => ({
    frame,
    own: children.filter((child) => child.frame.name === frame.name),
  }));
  const { frame, own } =
    calls.filter(({ frame }) => frame.call).toSorted((a, b) => b.own.length - a.own.length)[0] ??
    {};
  const parameters = frame?.parameters ?? [];
  if (!frame || new Set(parameters.flatMap(({ role }) => role ?? [])).size < 3) return [];
  const size = parameters.find(({ role, value }) => !role && value === String(frame.call?.disks));
  return (["first", "second"] as const).flatMap((which, index) => {
    const given = parameters.map((parameter) => {
      const { name, role } = parameter;
      if (role) return parameters.find((other) => other.role === RIGHT[which][role])?.name;
      return parameter === size ? `${name} - 1` : name;
    });
    const line = own?.[index]?.frame.site;
    return line && wrong(which) ? { line, call: `${frame.name}(${given.join(", ")})` } : [];
  });
}
