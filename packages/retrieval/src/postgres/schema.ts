import { parseFolderMeta, SduError } from "@sdu/text";
import { type Settings, toJson } from "../rows.js";
import type { Address } from "./address.js";
import type { Database, Sql } from "./database.js";
import { fromStored, toStored } from "./stored-text.js";

const FORMAT = { kind: "vector-index", format: 1 };
/** One lock for all indexes, because they share the extension. It spells "sdu". */
const CREATION_LOCK = 0x736475;

/** SQL for the part of a group's name that is indexed: a B-tree refuses long keys. */
export function groupKey(column: string): string {
  return `left(${column}, 256)`;
}

/** The settings of an index. If it is absent, makes it with `create`, or throws when there is none. */
export async function openSchema(
  database: Database,
  create: Settings | undefined,
  signal?: AbortSignal,
): Promise<Settings> {
  const { address } = database;
  const existing = await database.run((sql) => readSettings(sql, address), signal);
  if (existing) return existing;
  if (!create) {
    throw new SduError(
      "INVALID_INDEX",
      `${address.location}: there is no index "${address.index}".`,
      {
        remedy: "Check the database and the ?index= name in the URL, or write the index first.",
      },
    );
  }
  return database.transaction(async (sql) => {
    await sql("SELECT pg_advisory_xact_lock($1)", [CREATION_LOCK]);
    if (!(await readSettings(sql, address))) await createTables(sql, address.index, create);
    return (await readSettings(sql, address))!;
  }, signal);
}

async function readSettings(sql: Sql, { index, location }: Address): Promise<Settings | undefined> {
  // Unlike to_regclass, this sees a table that was made while the transaction waited for its lock.
  const tables = await sql("SELECT FROM pg_class WHERE relname = $1 AND pg_table_is_visible(oid)", [
    `${index}_meta`,
  ]);
  if (tables.length === 0) return undefined;
  const [row] = await sql<{ meta: string }>(`SELECT meta::text FROM ${index}_meta`);
  return parseFolderMeta<typeof FORMAT & Settings>(fromStored(row?.meta ?? ""), {
    ...FORMAT,
    folder: location,
    code: "INVALID_INDEX",
  });
}

async function createTables(sql: Sql, index: string, settings: Settings): Promise<void> {
  await sql(`
    CREATE EXTENSION IF NOT EXISTS vector;
    CREATE TABLE ${index}_meta (meta text NOT NULL);
    CREATE TABLE ${index}_sources (
      key uuid PRIMARY KEY,
      name text COLLATE "C" NOT NULL,
      version text NOT NULL
    );
    CREATE TABLE ${index}_rows (
      source_key uuid,
      position integer,
      source text COLLATE "C" NOT NULL,
      group_name text COLLATE "C",
      item text NOT NULL,
      embedding vector(${settings.dimensions}) NOT NULL,
      PRIMARY KEY (source_key, position)
    );
    CREATE INDEX ${index}_rows_groups ON ${index}_rows (${groupKey("group_name")})`);
  await sql(`INSERT INTO ${index}_meta VALUES ($1)`, [
    toStored(toJson({ ...FORMAT, ...settings })),
  ]);
}
