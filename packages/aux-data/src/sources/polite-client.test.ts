import { connect } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../../../testing/http-server.js";
import { PoliteClient } from "./polite-client.js";

afterEach(() => vi.unstubAllEnvs());

function client(options = {}) {
  const made = new PoliteClient({ delay: 0, ...options });
  onTestFinished(() => made.close());
  return made;
}
const gaps = (requests) => requests.slice(1).map(({ time }, index) => time - requests[index].time);

test("obeys robots.txt, also after a redirect, and its Crawl-delay", async () => {
  const site = await serve(({ pathname }, response) => {
    if (pathname === "/robots.txt") return "User-agent: *\nDisallow: /private\nCrawl-delay: 0.2";
    response.setHeader("location", "/private");
    return pathname === "/moved" ? 301 : "ok";
  });
  const crawler = client();
  expect((await crawler.crawl(`${site.url}/open`)).body.toString()).toBe("ok");
  await expect(crawler.crawl(`${site.url}/moved`)).rejects.toThrow(
    /robots.txt does not allow .*private/,
  );
  expect(site.requests.map(({ path }) => path)).toEqual(["/robots.txt", "/open", "/moved"]);
  expect(Math.min(...gaps(site.requests))).toBeGreaterThan(190);
});

test("a robots.txt that fails allows nothing", async () => {
  const site = await serve(() => 500);
  await expect(client({ retries: 0 }).crawl(`${site.url}/page`)).rejects.toThrow(
    /robots.txt failed \(HTTP 500\)/,
  );
  expect(site.requests).toHaveLength(1);
});

test("waits for the rate limit, and for as long as Retry-After says", async () => {
  const site = await serve(({ pathname }, response) => {
    response.setHeader("retry-after", "1");
    return pathname === "/robots.txt" ? 404 : site.requests.length === 2 ? 503 : "ok";
  });
  expect((await client({ delay: 0.15 }).crawl(`${site.url}/page`)).status).toBe(200);
  expect(gaps(site.requests)[0]).toBeGreaterThan(140);
  expect(gaps(site.requests)[1]).toBeGreaterThan(990);
});

test("stops rather than wait for a day", async () => {
  const site = await serve((_, response) => {
    response.setHeader("retry-after", new Date(Date.now() + 86_400_000).toUTCString());
    return 429;
  });
  await expect(client().download(site.url)).rejects.toThrow(/HTTP 429, and a wait of 86\d+ s/);
});

test("times out on a reply that never ends", async () => {
  const site = await serve((_, response) => void response.write("start"));
  await expect(client({ timeout: 0.3, retries: 1 }).download(site.url)).rejects.toThrow(
    /timed out after 0.3 s/,
  );
});

test("goes through the proxy that the environment names", async () => {
  const site = await serve(() => "ok");
  const proxy = await serve(() => 400);
  const tunnels = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request.url);
    const upstream = connect(Number(new URL(site.url).port), "127.0.0.1", () =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    socket
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(socket);
  });
  vi.stubEnv("http_proxy", proxy.url);
  vi.stubEnv("no_proxy", "");
  expect((await client().download(site.url)).body.toString()).toBe("ok");
  expect(tunnels).toEqual([new URL(site.url).host]);
});

test("an abort between two requests rejects with the signal's reason", async () => {
  const site = await serve(() => "ok");
  const stop = new AbortController();
  const crawler = client({ delay: 60, signal: stop.signal });
  await crawler.download(site.url);
  const waiting = crawler.download(site.url);
  stop.abort("enough");
  await expect(waiting).rejects.toBe("enough");
});
