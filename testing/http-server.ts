import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

type Handler = (url: URL, response: ServerResponse) => string | Uint8Array | number | undefined;

/**
 * A server on the loopback address, closed when the test ends. The handler returns a body, or a
 * status, or nothing if it answers by itself or not at all.
 */
export async function serve(
  handler: Handler,
): Promise<{ url: string; server: Server; requests: { path: string; time: number }[] }> {
  const requests: { path: string; time: number }[] = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url!, time: performance.now() });
    const answer = handler(new URL(request.url!, "http://127.0.0.1"), response);
    if (typeof answer === "number") response.writeHead(answer).end();
    else if (answer !== undefined) response.end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, server, requests };
}
