import { addAbortListener } from "node:events";
import { setTimeout } from "node:timers/promises";
import { SduError } from "@sdu/text";
import pg from "pg";
import type { Address } from "./address.js";
import { databaseError, mayPass } from "./failures.js";

/** Runs one statement, and returns its rows. */
export type Sql = <Row>(text: string, values?: unknown[]) => Promise<Row[]>;

/** About 13 seconds in all, which outlasts the restart of a server. */
const RETRY_DELAYS_MS = [0, 100, 200, 400, 800, 1600, 3200, 6400];

/** A few connections. Work that loses its own is run again from its start, so it must be idempotent. */
export class Database {
  readonly #pool: pg.Pool;
  readonly #clients = new Set<pg.Client>();
  #reached = false;

  constructor(readonly address: Address) {
    const clients = this.#clients;
    // As an option of the pool, the timeout would also cut short the wait for a busy connection.
    class Client extends pg.Client {
      constructor() {
        super({
          connectionString: address.url,
          connectionTimeoutMillis: 10_000,
          keepAlive: true,
          keepAliveInitialDelayMillis: 10_000,
          fallback_application_name: "sdu",
        });
        // A query fails with the same error, and an unheard event would end the process.
        this.on("error", () => {});
        clients.add(this.once("end", () => clients.delete(this)));
      }
    }
    this.#pool = new pg.Pool({ Client, max: 4, allowExitOnIdle: true }).on("error", () => {});
  }

  /** Runs one statement, in one round trip. */
  query<Row>(text: string, values: unknown[] = [], signal?: AbortSignal): Promise<Row[]> {
    return this.run((sql) => sql<Row>(text, values), signal);
  }

  /** Commits all of `work` or none. Each statement sees what others committed before it. */
  transaction<Result>(work: (sql: Sql) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return this.run(async (sql) => {
      // The timeout frees the locks of a writer whose machine vanished without closing its connection.
      await sql(`BEGIN ISOLATION LEVEL READ COMMITTED;
        SET LOCAL idle_in_transaction_session_timeout = '60s'`);
      const result = await work(sql);
      await sql("COMMIT");
      return result;
    }, signal);
  }

  /** Runs `work` on one connection. */
  async run<Result>(work: (sql: Sql) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    for (let attempt = 0; ; attempt++) {
      try {
        signal?.throwIfAborted();
        return await this.#attempt(work, signal);
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof SduError) throw error;
        const delay = RETRY_DELAYS_MS[attempt];
        if (delay === undefined || !mayPass(error, this.#reached)) {
          throw databaseError(error, this.address);
        }
        // The next turn throws the abort's own reason.
        await setTimeout(delay, undefined, { signal }).catch(() => {});
      }
    }
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
    // The pool forgets a client that gave up logging in, and its socket would keep the process alive.
    for (const client of this.#clients) void client.end();
  }

  async #attempt<Result>(
    work: (sql: Sql) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    if (this.#pool.ending) {
      throw new SduError("INVALID_ARGUMENT", `${this.address.location}: the store is closed.`, {
        remedy: "Open it again.",
      });
    }
    const client = await this.#pool.connect();
    this.#reached = true;
    const listener = signal && addAbortListener(signal, () => void client.end());
    let failed = true;
    try {
      const result = await work(async (text, values) => (await client.query(text, values)).rows);
      failed = false;
      return result;
    } finally {
      listener?.[Symbol.dispose]();
      // Closing the connection rolls back whatever it had begun.
      client.release(failed || signal?.aborted);
    }
  }
}
