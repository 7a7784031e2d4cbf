// The options of `cargo xtask serve`. They are spelt as Trunk's are.

import { isIP } from "node:net";
import { posix } from "node:path";
import { parseArgs } from "node:util";

export const USAGE = `usage: cargo xtask serve [OPTION…]

  -p, --port PORT    8080 unless given; 0 takes any free port
  -a, --address IP   127.0.0.1 unless given
  --public-url PATH  serve the page under this path
  --no-open          open no browser (also --open=false)
  --no-autoreload    rebuild on edits, but leave the browser alone

For Trunk's other options, run \`cargo xtask trunk serve\`.`;

const options = {
  port: { type: "string", short: "p", default: "8080" },
  address: { type: "string", short: "a", default: "127.0.0.1" },
  "public-url": { type: "string", default: "/" },
  open: { type: "string", default: "true" },
  "no-open": { type: "string", default: "false" },
  "no-autoreload": { type: "string", default: "false" },
  help: { type: "boolean", short: "h" },
};

const SWITCHES = ["open", "no-open", "no-autoreload"];
const isTrueOrFalse = (text) => text === "true" || text === "false";

export function readOptions(given) {
  // A switch may stand alone or take a value, and parseArgs has no such kind.
  const isAlone = (arg, next) => SWITCHES.includes(arg.slice(2)) && !isTrueOrFalse(next);
  const args = given.map((arg, index) => (isAlone(arg, given[index + 1]) ? `${arg}=true` : arg));
  const { values } = parseArgs({ args, options });
  const { port, address, help } = values;
  if (!/^\d+$/.test(port) || port > 65535) throw new Error("--port takes a number up to 65535");
  if (!isIP(address)) throw new Error("--address takes an IP address");
  for (const name of SWITCHES) {
    if (!isTrueOrFalse(values[name])) throw new Error(`--${name} takes true or false`);
  }
  const { pathname } = new URL(values["public-url"], "http://localhost");
  return {
    help,
    port: Number(port),
    address,
    base: posix.join(pathname, "/"),
    opens: values.open === "true" && values["no-open"] === "false",
    reloads: values["no-autoreload"] === "false",
  };
}
