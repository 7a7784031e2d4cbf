// Trunk's post-build hook. bundle.js writes index.html anew, so this puts back the reload script
// that `trunk serve` added to it.

import { readFile, writeFile } from "node:fs/promises";
import { staged } from "./bindings.js";

const index = staged("index.html");
const scripts = (await readFile(index, "utf8")).match(/<script.*?<\/script>/gs) ?? [];
const reload = scripts.find((script) => script.includes(".well-known/trunk/ws")) ?? "";

await import("./bundle.js");
await writeFile(index, reload, { flag: "a" });
