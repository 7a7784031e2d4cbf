import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { withEvents } from "./in-node.js";
import { moves, play, tower } from "./oracle.js";

export const SCRIPTS = ["hanoi-python.js", "hanoi-javascript.js", "hanoi.js"]
  .map((name) => `<script src="${name}"></script>`)
  .join("");

/** Runs in the page. A part is kept under its name and a stamp. */
export function defineStartEngine() {
  globalThis.startEngine = (language) => {
    const parts = Object.entries(globalThis[Symbol.for("hanoi-tower")]);
    const name = ["c", "cpp", "java"].includes(language) ? "compiler" : language;
    const [, part] = parts.find(([key]) => key.startsWith(`${name} `));
    return part().start(language);
  };
}

/** Runs a job in a page or frame that has the scripts. Each language's engine is started once. */
export async function runIn(scope, language, source, disks = 3, traced = true) {
  await scope.evaluate(defineStartEngine);
  // As JSON, because Playwright is slow to copy many small objects.
  const text = await scope.evaluate(
    async ([language, job]) => {
      window.engines ??= {};
      engines[language] ??= startEngine(language);
      const run = engines[language].run(job, new AbortController().signal);
      const listed = (key, value) => (key === "words" ? [...value] : value);
      return JSON.stringify(await run.catch(({ name, message }) => ({ name, message })), listed);
    },
    [language, { source, disks, traced }],
  );
  const run = JSON.parse(text);
  if (!run.tape) return run;
  run.tape.words = Uint32Array.from(run.tape.words);
  return withEvents(run);
}

export const sourceOf = (file) => readFileSync(`tests/programs/${file}`, "utf8");

/** `smallest` is the first size from 0 up that is not optimal: "-" for none, "?" if speed decides. */
export const PROGRAMS = sourceOf("expected.tsv")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => {
    const [file, disks, verdict, smallest] = row.split("\t");
    const language = file.endsWith(".py") ? "python" : "javascript";
    return { file, language, source: sourceOf(file), disks: +disks, verdict, smallest: +smallest };
  });

let python;

/** Behind a version manager, `python3` is a script that takes longer than the interpreter. */
export function realPython() {
  python ??= String(execFileSync("python3", ["-c", "import sys; print(sys.executable)"])).trim();
  return python;
}

/** What python3 or node prints, without prompts. */
export function realOutput(language, source, disks) {
  const type = /^import /m.test(source) ? "module" : "commonjs";
  // Node gives a child a socket for its input, which /dev/stdin cannot open.
  const script = `globalThis.prompt = () => "${disks}";${source.replace('"/dev/stdin"', "0")}`;
  const [program, ...args] =
    language === "python"
      ? [realPython(), "-Xutf8", "-c", source.replaceAll("\u00a0", " ")]
      : [process.execPath, `--input-type=${type}`, "-e", script];
  const env = { ...process.env, FORCE_COLOR: "0" };
  const { stdout, error } = spawnSync(program, args, {
    input: `${disks}\n`,
    encoding: "utf8",
    env,
  });
  if (error) throw error;
  const prompt = /(?:input|question)\("(.*?)"/.exec(source)?.[1] ?? "";
  return stdout.replace(prompt, "").replaceAll("\r\n", "\n");
}

/** A slow and obvious checker, for the formats that the programs here print. */
export function verdictOf({ output, ending }, disks) {
  if (ending.kind !== "finished") return ending.kind === "time" ? "timeout" : "error";
  const total = /^-?[\d.]+$/m.exec(output)?.[0];
  const text = output.replace(/^-?[\d.]+$|disk \d+|\d+번|a disk/gm, "");
  const pegs = (text.match(/\b[abc123]\b/gi) ?? []).map((peg) => "abcABC123".indexOf(peg) % 3);
  const list = pegs.flatMap((from, at) => (at % 2 ? [] : { from, to: pegs[at + 1] }));
  const isWrongCount = total !== undefined && total !== String(2n ** BigInt(disks) - 1n);
  if (disks > 20 && total) return isWrongCount ? "wrong-count" : "optimal";
  if (list.length === 0 && disks > 0) return "unreadable";
  let end;
  try {
    end = play(tower(disks), list);
  } catch {
    return "illegal";
  }
  if (end[2].length < disks) return end[1].length === disks ? "wrong-peg" : "incomplete";
  if (isWrongCount) return "wrong-count";
  return list.length === moves(disks).length ? "optimal" : "solved";
}

/** The calls that are open at each event of this kind, as text, outermost first. */
export function stacksAt(events, kind) {
  const [stack, found] = [[], []];
  for (const event of [...events, { kind: "end" }]) {
    if (event.kind === "call") stack.push(`${event.name}(${event.parameters.map(([, v]) => v)})`);
    if (event.kind === "return") stack.pop();
    if (event.kind === kind) found.push([...stack]);
  }
  return found;
}
