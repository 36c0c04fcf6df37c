import { parseAddress } from "./postgres/address.js";
import { Database } from "./postgres/database.js";
import {
  listGroups,
  listItems,
  listSources,
  type PgSearchOptions,
  searchRows,
} from "./postgres/reads.js";
import { openSchema } from "./postgres/schema.js";
import { removeSources, replaceSources } from "./postgres/writes.js";
import type { Hit, Query } from "./query.js";
import { toSettings } from "./rows.js";
import {
  checkWritable,
  distinctSources,
  type StoreOptions,
  type VectorStore,
} from "./vector-store.js";

export type { PgSearchOptions };

/** A store in PostgreSQL. Each call sees all that any writer has committed. */
export interface PgVectorStore<Item> extends VectorStore<Item> {
  /** Answers the whole batch in one round trip. */
  searchAll(queries: readonly Query[], options?: PgSearchOptions): Promise<Hit<Item>[][]>;
  /**
   * Builds the HNSW graph that `candidates` needs, unless there is one. Writers wait while it is
   * built, and are slower from then on, so call it after loading.
   */
  buildGraph(options?: { signal?: AbortSignal }): Promise<void>;
}

/**
 * Opens the store at a `postgres://` URL. `?index=NAME` picks one of several in a database.
 * A call whose connection drops is tried again for some seconds. No error holds the password.
 */
export async function openPgVectorStore<Item>(
  url: string,
  options: StoreOptions = {},
): Promise<PgVectorStore<Item>> {
  const create = options.create && toSettings(options.create);
  const database = new Database(parseAddress(url));
  const { index, location } = database.address;
  const settings = await openSchema(database, create, options.signal).catch(async (error) => {
    await database.close();
    throw error;
  });
  return {
    location,
    dimensions: settings.dimensions,
    info: settings.info,
    async replace(sources, { signal } = {}) {
      checkWritable(options, location);
      await replaceSources(database, settings, distinctSources(sources), signal);
    },
    async remove(names, { signal } = {}) {
      checkWritable(options, location);
      await removeSources(database, names, signal);
    },
    async buildGraph({ signal } = {}) {
      checkWritable(options, location);
      const statement = `CREATE INDEX IF NOT EXISTS ${index}_rows_graph ON ${index}_rows
        USING hnsw (embedding vector_ip_ops)`;
      await database.query(statement, [], signal);
    },
    sources: () => listSources(database),
    groups: () => listGroups(database),
    items: (group) => listItems(database, group),
    searchAll: (queries, searchOptions = {}) =>
      searchRows(database, settings.dimensions, queries, searchOptions),
    close: () => database.close(),
  };
}
