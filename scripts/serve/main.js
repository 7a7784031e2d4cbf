// `cargo xtask serve`. It starts before the npm packages are installed, so it imports none.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { edits } from "./edits.js";
import { readOptions, USAGE } from "./options.js";
import { site } from "./site.js";

function stop(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

async function listen(server, { port, address, base }) {
  const host = address.includes(":") ? `[${address}]` : address;
  await once(server.listen(port, address), "listening").catch(({ code, message }) => {
    const busy = `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
    stop(code === "EADDRINUSE" ? busy : `Cannot serve on ${host}:${port} (${message}).`);
  });
  return `http://${host}:${server.address().port}${base}`;
}

async function build() {
  const cargo = spawn("cargo", ["--quiet", "xtask", "package"], { stdio: "inherit" });
  const [code] = await once(cargo, "exit");
  return code === 0;
}

function openBrowser(url) {
  const opener = { darwin: "open", win32: "explorer" }[process.platform] ?? "xdg-open";
  // Detached, or Ctrl-C here would close a browser that this started.
  const child = spawn(opener, [url], { stdio: "ignore", detached: true });
  child.on("error", () => console.error("No browser could be opened: open that address yourself."));
}

let options;
try {
  options = readOptions(process.argv.slice(2));
} catch (error) {
  stop(`${error.message}\n\n${USAGE}`);
}
if (options.help) {
  console.log(USAGE);
  process.exit();
}

let lastBuild = "";
const url = await listen(createServer(site(options, () => lastBuild)), options);
for await (const _ of edits()) {
  if (await build()) {
    console.error(`\n==> Serving ${url}`);
    if (options.opens && !lastBuild) openBrowser(url);
    lastBuild = String(Date.now());
  } else {
    console.error(`\n==> The build failed. ${url} stays as it was until the next edit.`);
  }
}
