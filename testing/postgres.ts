import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { type AddressInfo, connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** The server for tests. They skip, by `test.skipIf(!POSTGRES)`, where none is named. */
export const POSTGRES: string | undefined = process.env.SDU_TEST_POSTGRES || undefined;

interface Client {
  connect(): Promise<void>;
  query(sql: string): Promise<{ rows: Record<string, unknown>[] }>;
  end(): Promise<void>;
}

/** Runs SQL on a connection of its own, and returns the rows. */
export async function runSql(url: string, sql: string): Promise<Record<string, unknown>[]> {
  // This folder is no package, so it borrows the driver of the one that has it.
  const pg = createRequire(new URL("../packages/retrieval/", import.meta.url))("pg");
  const client: Client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a new, empty database, which is dropped when the test ends. */
export async function tempDatabase(): Promise<string> {
  const url = new URL(POSTGRES!);
  const name = `sdu_test_${randomUUID().replaceAll("-", "")}`;
  await runSql(POSTGRES!, `CREATE DATABASE ${name}`);
  onTestFinished(async () => void (await runSql(POSTGRES!, `DROP DATABASE ${name} WITH (FORCE)`)));
  url.pathname = name;
  return url.href;
}

/** What a proxy does with some bytes from the client: pass them on, or cut the line before or after. */
export type Verdict = "pass" | "cut before" | "cut after";

/** A proxy to the server at `url`, until the test ends. Returns the URL that leads through it. */
export async function tempProxy(url: string, judge: (sent: string) => Verdict): Promise<string> {
  const target = new URL(url);
  const proxy = createServer((client) => {
    const server = connect(Number(target.port || 5432), target.hostname);
    server.on("data", (bytes) => client.write(bytes));
    server.on("error", () => {}).on("close", () => client.end());
    client.on("error", () => {}).on("close", () => server.end());
    client.on("data", (bytes) => {
      const verdict = judge(bytes.toString("latin1"));
      if (verdict !== "cut before") server.write(bytes);
      if (verdict !== "pass") client.resetAndDestroy();
    });
  });
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void proxy.close());
  const proxied = new URL(url);
  proxied.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return proxied.href;
}
