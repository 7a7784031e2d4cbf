// An extra borrows the modules that the main script has, rather than carry copies of them. So there
// is one wasm instance and one of each class.

import { relative } from "node:path";

/** For an extra. `has` holds the main script's files, and `borrowed` gets those that are needed. */
export function borrowing(has, borrowed) {
  return {
    name: "borrowing",
    setup(build) {
      build.onResolve(
        { filter: /^(\.|#|lit\/)/ },
        async ({ path, kind, resolveDir, pluginData }) => {
          if (pluginData || resolveDir.includes("node_modules")) return undefined;
          const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
          const file = relative(".", found.path).replaceAll("\\", "/");
          if (!has.has(file)) return undefined;
          if (!borrowed.includes(file)) borrowed.push(file);
          return { path: file, namespace: "borrowed" };
        },
      );
      build.onLoad({ filter: /./, namespace: "borrowed" }, ({ path }) => ({
        contents: `module.exports = lent[${borrowed.indexOf(path)}]`,
      }));
    },
  };
}

/** For the main script: `import lent from "lent:"` gives a function that lists those modules. */
export function lending(borrowed) {
  const imports = borrowed.map((file, index) => `import * as m${index} from "./${file}";`);
  const contents = `${imports.join("")} export default () => [${borrowed.map((_, i) => `m${i}`)}];`;
  return {
    name: "lending",
    setup(build) {
      build.onResolve({ filter: /^lent:$/ }, ({ path }) => ({ path, namespace: "lent" }));
      build.onLoad({ filter: /./, namespace: "lent" }, () => ({ contents, resolveDir: "." }));
    },
  };
}
