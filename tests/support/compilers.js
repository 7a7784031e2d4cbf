import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const LANGUAGES = {
  python: { file: "main.py", run: ["python3", "main.py"] },
  javascript: { file: "main.js", run: ["node", "main.js"] },
  java: {
    file: "Main.java",
    run: ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "Main.java"],
  },
  cpp: { file: "main.cpp", build: ["c++", "-Wall", "-Werror", "main.cpp", "-o", "main"] },
  rust: {
    file: "main.rs",
    build: ["rustc", "--edition=2021", "-Dwarnings", "main.rs", "-o", "main"],
  },
};

export const RUNNABLE = Object.keys(LANGUAGES);

export function hasCompiler(language) {
  const { build, run } = LANGUAGES[language];
  return spawnSync((build ?? run)[0], ["--version"]).status === 0;
}

export function outputOf(language, source) {
  const { file, build, run } = LANGUAGES[language];
  const cwd = mkdtempSync(join(tmpdir(), "hanoi-listing-"));
  const execute = ([program, ...args]) => execFileSync(program, args, { cwd, encoding: "utf8" });
  try {
    writeFileSync(join(cwd, file), source);
    if (build) execute(build);
    return execute(run ?? [join(cwd, "main")]).replaceAll("\r\n", "\n");
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
