// Which function to call, and how, for a program that only defines functions.

export interface TopFunction {
  name: string;
  line: number;
  /** The parameters that have no default. */
  required: string[];
  /** Every name in its body. */
  mentions: Set<string>;
}

export interface Entry {
  name: string;
  line: number;
  /** The same text in both languages. */
  call: string;
  takesDisks: boolean;
}

const COUNT = /^(n|num.*|.*dis[ck]s?|count|height|size)$/i;
const SPARE = /via|aux|spare|te?mp|mid|help|other|using|through|buf|sub|inter|assist|extra|^by/i;

function choose(functions: TopFunction[]): TopFunction | undefined {
  const unused = functions.filter(
    ({ name }) => !functions.some((other) => other.name !== name && other.mentions.has(name)),
  );
  const likely = unused.filter(({ name }) => /hanoi|tower|solve|main/i.test(name));
  const only = [unused, likely].find(({ length }) => length === 1)?.[0];
  return functions.find(({ name }) => name === "solution") ?? only;
}

/** From the first peg to the last, whether the spare comes second or third. */
function pegsFor(names: string[]): (string | number)[] | undefined {
  if (names.length === 0) return [];
  // With no name for the spare, a program works it out as 6 - from - to.
  if (names.length === 2) return [1, 3];
  if (names.length === 3) return SPARE.test(names[2] ?? "") ? ["A", "C", "B"] : ["A", "B", "C"];
  return undefined;
}

export function entryOf(functions: TopFunction[], disks: number): Entry | undefined {
  const chosen = choose(functions);
  if (!chosen) return undefined;
  const { name, line, required } = chosen;
  const named = required.findIndex((parameter) => COUNT.test(parameter));
  const place = Math.max(named, 0);
  const values = pegsFor(required.filter((_, index) => index !== place));
  if (!values) return undefined;
  const takesDisks = required.length > 0;
  if (takesDisks) values.splice(place, 0, disks);
  const call = `${name}(${values.map((value) => JSON.stringify(value)).join(", ")})`;
  return { name, line, call, takesDisks };
}
