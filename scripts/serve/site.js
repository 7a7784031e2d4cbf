// Answers requests from dist/. The reload script is added on the way out, and is never on disk.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };
const BUILD = ".build-id";
const WAITING = `<!doctype html><html lang="en"><title>Tower of Hanoi</title>
<p>The page is not built yet. The terminal says why.</p>`;

/** It polls: an event stream in each tab would use up a browser's six connections to a host. */
const reloadScript = (build) => `<script>
setInterval(async () => {
  const answer = await fetch("${BUILD}").catch(() => {});
  if (answer?.status === 200 && (await answer.text()) !== "${build}") location.reload();
}, 500);
</script>`;

/** `lastBuild()` names the last good build, and is empty before the first. */
export function site({ base, reloads }, lastBuild) {
  async function answer(path) {
    const build = lastBuild();
    if (path !== base && (path === "/" || `${path}/` === base)) {
      return { status: 302, headers: { location: base } };
    }
    const name = path.startsWith(base) ? path.slice(base.length) || "index.html" : "";
    if (name === BUILD) return { status: build ? 200 : 204, body: build };
    // dist/ is flat, so a name with anything else in it is not ours.
    if (!/^\w[\w.-]*$/.test(name)) return { status: 404 };

    const isPage = name === "index.html";
    const script = isPage && reloads ? reloadScript(build) : "";
    const headers = { "content-type": `${TYPES[extname(name)] ?? "text/plain"}; charset=utf-8` };
    if (!build) return { status: 503, headers, body: isPage ? WAITING + script : "" };
    return { status: 200, headers, body: (await readFile(join("dist", name), "utf8")) + script };
  }

  return async (request, response) => {
    const [path] = request.url.split("?");
    const { status, headers, body } = await answer(path).catch(() => ({ status: 404 }));
    response.writeHead(status, { "cache-control": "no-store", ...headers }).end(body);
  };
}
