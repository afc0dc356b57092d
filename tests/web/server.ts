import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

// It does not know .wasm, as many servers do not.
const mediaTypes: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};
const prefix = "/some folder/games/";

/** The plainest of web servers, which has `folder` some way from its root. */
export async function serve(folder: string) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
    const file = join(folder, path.slice(prefix.length) || "index.html");
    const contents = path.startsWith(prefix)
      ? await readFile(file).catch(() => undefined)
      : undefined;
    response.writeHead(contents ? 200 : 404, {
      "content-type": mediaTypes[extname(file)] ?? "application/octet-stream",
    });
    response.end(contents);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: encodeURI(`http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
