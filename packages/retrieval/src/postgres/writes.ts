import { createHash } from "node:crypto";
import { slices } from "@sdu/text";
import pgvector from "pgvector";
import { compareNames, type Settings, toJson, toRows } from "../rows.js";
import { unitVector } from "../unit-vector.js";
import type { Source } from "../vector-store.js";
import type { Database } from "./database.js";
import { toStored } from "./stored-text.js";

/** How many numbers one INSERT carries. */
const NUMBERS_PER_STATEMENT = 2 ** 18;

/** Puts sources, whose names differ, in place of those that the index has, in one transaction. */
export async function replaceSources<Item>(
  database: Database,
  settings: Settings,
  sources: readonly Source<Item>[],
  signal?: AbortSignal,
): Promise<void> {
  const { index } = database.address;
  const { dimensions } = settings;
  // Writers that lock sources in one order cannot deadlock.
  const sorted = sources.toSorted((a, b) => compareNames(a.name, b.name));
  const keys = sorted.map(({ name }) => keyOf(name));
  const names = sorted.map(({ name }) => toStored(name));
  const rows = sorted.flatMap((source, at) =>
    toRows(source, settings, source.name).map(({ item, group, values }, position) => ({
      at,
      position,
      group: group === undefined ? null : toStored(group),
      item: toStored(toJson(item)),
      values,
    })),
  );
  await database.transaction(async (sql) => {
    // This waits for any other writer of these sources, so the DELETE sees the rows that it wrote.
    await sql(
      `INSERT INTO ${index}_sources SELECT * FROM unnest($1::uuid[], $2::text[], $3::text[])
       ON CONFLICT (key) DO UPDATE SET version = excluded.version`,
      [keys, names, sorted.map(({ version }) => toStored(version))],
    );
    await sql(`DELETE FROM ${index}_rows WHERE source_key = ANY($1::uuid[])`, [keys]);
    const limit = Math.ceil(NUMBERS_PER_STATEMENT / dimensions);
    for (const batch of slices(rows, { limit })) {
      await sql(
        `INSERT INTO ${index}_rows SELECT * FROM
         unnest($1::uuid[], $2::integer[], $3::text[], $4::text[], $5::text[], $6::vector[])`,
        [
          batch.map(({ at }) => keys[at]),
          batch.map(({ position }) => position),
          batch.map(({ at }) => names[at]),
          batch.map(({ group }) => group),
          batch.map(({ item }) => item),
          batch.map(({ values }) => pgvector.toSql([...unitVector(values, dimensions, "A row")])),
        ],
      );
    }
  }, signal);
}

/** Removes sources and their rows, in one transaction. */
export async function removeSources(
  database: Database,
  names: readonly string[],
  signal?: AbortSignal,
): Promise<void> {
  const { index } = database.address;
  await database.transaction(async (sql) => {
    const removed = await sql<{ key: string }>(
      `DELETE FROM ${index}_sources WHERE key = ANY($1::uuid[]) RETURNING key`,
      [names.map(keyOf)],
    );
    // Only these are locked: another writer may be adding one of the others just now.
    const keys = removed.map(({ key }) => key);
    await sql(`DELETE FROM ${index}_rows WHERE source_key = ANY($1::uuid[])`, [keys]);
  }, signal);
}

/** A name of any length as 128 bits. */
function keyOf(name: string): string {
  return createHash("sha256").update(name, "utf16le").digest("hex").slice(0, 32);
}
