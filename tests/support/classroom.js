// A class's homework, made without a browser, and ZIP files as platforms write them.

import { crc32, deflateRawSync } from "node:zlib";
import { modelWith, product } from "./in-node.js";

/** A Python solver for one student's variant, written apart from the product's own. */
export function solverFor({ from, to, rule, names, line, total }) {
  const text = line.replace("D", "{n}").replace("F", "{a}").replace("T", "{b}");
  const body =
    rule === "adjacent"
      ? "go(n-1, a, b, c); say(n, a, c); go(n-1, b, a, c); say(n, c, b); go(n-1, a, b, c)"
      : "go(n-1, a, c, b); say(n, a, b); go(n-1, c, b, a)";
  const count = `print(${rule === "adjacent" ? 3 : 2} ** n - 1)`;
  return `def say(n, a, b):
    print(f"${text}")

def go(n, a, b, c):
    if n > 0:
        ${body.replaceAll("; ", "\n        ")}

n = int(input("How many? "))
${total === "first" ? count : ""}
go(n, "${names[from]}", "${names[to]}", "${names[3 - from - to]}")
${total === "last" ? count : ""}
`;
}

export const ownTask = (language, source, input = "") =>
  `own-${Buffer.from(JSON.stringify({ language, source, input })).toString("base64url")}`;

/** A student's homework, signed in. */
export async function studentAt(attributes, id, name = "Kim", options = {}) {
  const model = await modelWith({ view: "practice", ...attributes }, options);
  const { homework } = model.stateOf("practice");
  if (id) homework.signIn(id, name);
  return homework;
}

export const activitiesOf = ({ progress }) => progress.tasks.map(({ activity }) => activity);

/** The text of the result file, after `work` has been done on the student's tasks. */
export async function handedIn(attributes, id, name, work = () => {}) {
  const homework = await studentAt(attributes, id, name);
  await work(activitiesOf(homework), homework);
  homework.update();
  return (await product()).textOf(homework.progress.work);
}

/** Until the work that an element starts once it is in sight has ended. */
export async function settled(state, background) {
  state.seen();
  while (background.busy) await new Promise((resolve) => setTimeout(resolve, 5));
}

/** The teacher's state, with these files opened and marked. Each is a name and its content. */
export async function markedFiles(files, options) {
  const model = await modelWith({ view: "practice", activity: "homework" }, options);
  const practice = model.stateOf("practice");
  await practice.marking.add(Object.entries(files).map(([name, bytes]) => new File([bytes], name)));
  await settled(practice, practice.marking.running);
  return practice.marking;
}

/** Each entry is `[name, content, { flags, size }]`. A name that is bytes gets no UTF-8 flag. */
export function zip(entries) {
  const [body, directory] = [[], []];
  let offset = 0;
  const fields = (...pairs) =>
    Buffer.concat(
      pairs.map(([bytes, value]) => {
        const field = Buffer.alloc(bytes);
        field.writeUIntLE(value, 0, bytes);
        return field;
      }),
    );
  for (const [given, content, { flags = 0, size } = {}] of entries) {
    const [name, data] = [Buffer.from(given), Buffer.from(content)];
    const packed = deflateRawSync(data);
    const common = fields(
      [2, 20],
      [2, flags | (typeof given === "string" ? 0x800 : 0)],
      [2, 8],
      [4, 0x5a210000],
      [4, crc32(data)],
      [4, packed.length],
      [4, size ?? data.length],
      [2, name.length],
      [2, 0],
    );
    body.push(Buffer.concat([fields([4, 0x04034b50]), common, name, packed]));
    directory.push(
      fields([4, 0x02014b50], [2, 20]),
      common,
      fields([6, 0], [4, 0], [4, offset]),
      name,
    );
    offset += body.at(-1).length;
  }
  const listing = Buffer.concat(directory);
  const count = [2, entries.length];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...body, listing, end]);
}

let table;

/** As Korean Windows writes text. Node only reads it, so that is turned round. */
export function cp949(text) {
  const decoder = new TextDecoder("euc-kr");
  table ??= new Map(
    Array.from({ length: 94 * 94 }, (_, at) => {
      const bytes = [0xa1 + Math.floor(at / 94), 0xa1 + (at % 94)];
      return [decoder.decode(Uint8Array.from(bytes)), bytes];
    }),
  );
  return Buffer.from(
    [...text].flatMap((char) => (char < "\x80" ? char.charCodeAt(0) : table.get(char))),
  );
}
