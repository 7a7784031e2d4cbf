// Runs many listings with one start of their compiler, each in a scope of its own.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Printed after each listing. */
const END = "<end>";

const each = (sources, write) => sources.map((source, at) => write(`v${at}`, source)).join("\n");
const named = (sources, write) =>
  Object.fromEntries(sources.map((source, at) => write(`v${at}`, source)));

/** Only what every listing includes, so that none can borrow a header from another. */
const sharedIncludes = (sources) =>
  (sources[0].match(/^#include.*\n/gm) ?? [])
    .filter((line) => sources.every((source) => source.includes(line)))
    .join("");

const LANGUAGES = {
  python: {
    files: (sources) => ({
      ...named(sources, (name, source) => [`${name}.py`, source]),
      "main.py": each(sources, (name) => `import ${name}; print("${END}")`),
    }),
    commands: ["python3 -Xutf8 main.py"],
  },
  javascript: {
    files: (sources) => ({
      ...named(sources, (name, source) => [`${name}.js`, source]),
      "main.js": each(sources, (name) => `require("./${name}.js"); console.log("${END}");`),
    }),
    commands: ["node main.js"],
  },
  java: {
    files: (sources) => ({
      ...named(sources, (name, source) => [`${name}/Main.java`, `package ${name}; ${source}`]),
      "All.java": `class All { public static void main(String[] args) {
        ${each(sources, (name) => `${name}.Main.main(args); System.out.println("${END}");`)}
      } }`,
    }),
    commands: [
      "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -cp . All.java",
      "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -cp . All",
    ],
  },
  c: {
    // C has no namespaces, so each is a file of its own, with its own names for what it defines.
    files: (sources) => ({
      ...named(sources, (name, source) => [
        `${name}.c`,
        source
          .replace(/^(?=void |(int|char|const) .*\[\])/gm, "static ")
          .replace("int main", `void ${name}`),
      ]),
      "main.c": `#include <stdio.h>
        int main(void) { ${each(sources, (name) => `void ${name}(void); ${name}(); puts("${END}");`)} }`,
      files: sources.map((_, at) => `v${at}.c`).join(" "),
    }),
    commands: ["cc -Wall -Werror main.c @files -o main", "./main"],
  },
  cpp: {
    files: (sources) => ({
      // Only the real main may leave out its return.
      "main.cpp": `${sharedIncludes(sources)}
        ${each(sources, (name, source) => `namespace ${name} {\n${source.replace("int main(", "void run(")}}`)}
        int main() { ${each(sources, (name) => `${name}::run(); std::cout << "${END}\\n";`)} }`,
    }),
    commands: ["c++ -Wall -Werror main.cpp -o main", "./main"],
  },
  rust: {
    files: (sources) => ({
      "main.rs": `${each(sources, (name, source) => `mod ${name} { ${source} pub fn run() { main() } }`)}
        fn main() { ${each(sources, (name) => `${name}::run(); println!("${END}");`)} }`,
    }),
    commands: ["rustc --edition=2021 -Dwarnings main.rs -o main", "./main"],
  },
};

/** The program that each language needs. */
export const COMPILERS = Object.fromEntries(
  Object.entries(LANGUAGES).map(([language, { commands }]) => [
    language,
    commands[0].split(" ")[0],
  ]),
);

/** What each of the sources prints. */
export function outputsOf(language, sources) {
  const { files, commands } = LANGUAGES[language];
  const cwd = mkdtempSync(join(tmpdir(), "hanoi-listing-"));
  const execute = (command) => {
    const [program, ...args] = command.split(" ");
    return execFileSync(program.replace(/^\./, cwd), args, { cwd, encoding: "utf8" });
  };
  try {
    for (const [name, text] of Object.entries(files(sources))) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
    return commands.map(execute).at(-1).replaceAll("\r\n", "\n").split(`${END}\n`).slice(0, -1);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
