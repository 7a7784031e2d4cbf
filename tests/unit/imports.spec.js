import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";

let trees = 0;

function check(files) {
  const root = test.info().outputPath(String(trees++));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const { status, stderr } = spawnSync(process.execPath, ["scripts/imports.js", root]);
  return status === 0 ? "passed" : String(stderr).split("\n")[0];
}

test("an import of any kind is refused against the order, and passes with it", () => {
  for (const line of [
    'import { a } from "PATH";',
    'import type { A } from "PATH";',
    'import {\n  type A,\n  b,\n} from "PATH";',
    'export * from "PATH";',
    'import "PATH";',
    'import "PATH/index.js";',
    'type A = typeof import("PATH");',
    'import text from "text:PATH/index.ts";',
  ]) {
    const from = (layer) => line.replace("PATH", `../${layer}`);
    expect(check({ "tower/index.ts": from("trace"), "trace/index.ts": "" }), line).toBe("passed");
    expect(check({ "tower/index.ts": "", "trace/index.ts": from("tower") }), line).toBe(
      "trace/index.ts imports tower/index.ts, against the order",
    );
  }
});

test("a cycle of types, an import between views and a stray folder are refused", () => {
  const typesOf = (name) => `import type { A } from "./${name}";`;
  expect(
    check({ "kit/a.ts": typesOf("b"), "kit/b.ts": typesOf("c"), "kit/c.ts": typesOf("a") }),
  ).toBe("a cycle: kit/a.ts → kit/b.ts → kit/c.ts → kit/a.ts");
  expect(check({ "views/a/a.css": '@import "../b/b.css";', "views/b/b.css": "" })).toBe(
    "views/a/a.css imports views/b/b.css, from another view",
  );
  expect(check({ "model/a.ts": "" })).toBe("model/a.ts is in no layer");
});
