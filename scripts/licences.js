// The notices of the npm packages that are bundled.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** For packages that ship without their licence. */
const NOTICES = {
  "@micropython/micropython-webassembly-pyscript": "scripts/notices/micropython.txt",
};

function packagesIn(inputs) {
  const folders = [...inputs].flatMap(
    (path) => /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license, repository } = JSON.parse(
      readFileSync(join(folder, "package.json"), "utf8"),
    );
    const own = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const file = own ? join(folder, own) : NOTICES[name];
    const text = file ? readFileSync(file, "utf8") : `See ${repository?.url ?? repository}`;
    return { name, license, text };
  });
}

/** One line, which travels with every copy of a script. */
export function credit(inputs) {
  const packages = packagesIn(inputs).map(({ name, license }) => `${name} (${license})`);
  return `/*! ${["hanoi-tower (MIT)", ...packages].join(", ")}. See licences.txt. */`;
}

export function licences(inputs) {
  const others = packagesIn(inputs).map(({ name, text }) => `${name}\n\n${text}`);
  const crates = `The wasm also holds Rust crates under MIT or Apache-2.0, which Cargo.lock lists.
The tables of encoding_rs come from the Encoding Standard:

${readFileSync("scripts/notices/whatwg.txt", "utf8")}`;
  return [`hanoi-tower\n\n${readFileSync("LICENSE", "utf8")}`, ...others, crates].join(
    `\n${"-".repeat(80)}\n`,
  );
}
