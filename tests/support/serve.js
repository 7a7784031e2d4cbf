import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const SUB_PATH = "/course/week-3/";

/** Serves a folder on loopback, under a sub-path. `pages` adds files that exist only in memory. */
export async function serve(folder) {
  const pages = new Map();
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    requests.push(pathname);
    const name = normalize(pathname).slice(SUB_PATH.length) || "index.html";
    const page = pages.get(name);
    const body = page?.body ?? (await readFile(join(folder, name)).catch(() => undefined));
    const found = body !== undefined && pathname.startsWith(SUB_PATH);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(found ? 200 : 404, { "content-type": type, ...page?.headers });
    response.end(found ? body : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    pages,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
