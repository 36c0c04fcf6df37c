import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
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
