import { SduError } from "@sdu/text";
import pgvector from "pgvector";
import { type Hit, hitCount, type Query, queryUnits, type SearchOptions } from "../query.js";
import type { Database } from "./database.js";
import { groupKey } from "./schema.js";
import { fromStored, toStored } from "./stored-text.js";

export interface PgSearchOptions extends SearchOptions {
  /**
   * Makes queries with no group approximate, once `buildGraph` has run: each follows this many
   * candidates, from `k` to 1,000. More find more of the nearest, and take longer. Default: exact.
   */
  readonly candidates?: number;
}

const ROW_ORDER = "group_name NULLS FIRST, source, position";

/** SQL that keeps the rows of the group that an expression names. */
function inGroup(name: string): string {
  return `${groupKey("group_name")} = ${groupKey(name)} AND group_name = ${name}`;
}

/** Answers all queries with one statement. */
export async function searchRows<Item>(
  database: Database,
  dimensions: number,
  queries: readonly Query[],
  options: PgSearchOptions,
): Promise<Hit<Item>[][]> {
  const { candidates, signal } = options;
  const k = hitCount(options);
  if (
    candidates !== undefined &&
    !(Number.isInteger(candidates) && candidates >= k && candidates <= 1000)
  ) {
    throw new SduError("INVALID_ARGUMENT", `candidates is ${candidates}, and k is ${k}.`, {
      remedy: "Give a whole number from k to 1,000.",
    });
  }
  if (queries.length === 0) return [];
  // All vectors have length 1 or 0, so <#> is minus the cosine; pgvector's own is NaN for a zero vector.
  const distance = "embedding <#> query.vector";
  // The graph can give no order but that of the bare distance, so the + 0 rules it out.
  const exact = `(${distance}) + 0, ${ROW_ORDER}`;
  const nearest = (where: string, order: string): string => `(
    SELECT item, ${distance} AS distance, group_name, source, position
    FROM ${database.address.index}_rows WHERE ${where} ORDER BY ${order} LIMIT $3)`;
  const branches = [nearest(inGroup("query.name"), exact)];
  if (queries.some(({ group }) => group === undefined)) {
    branches.push(nearest("query.name IS NULL", candidates ? distance : exact));
  }
  const rows = await database.query<{ number: number; item: string; distance: number }>(
    `WITH query AS MATERIALIZED (
       SELECT *, set_config('hnsw.ef_search', $4, true)
       FROM unnest($1::text[], $2::vector[]) WITH ORDINALITY AS given(name, vector, number))
     SELECT number::integer, item, distance FROM query, LATERAL (${branches.join(" UNION ALL ")}) AS hit
     ORDER BY number, distance, ${ROW_ORDER}`,
    [
      queries.map(({ group }) => (group === undefined ? null : toStored(group))),
      queryUnits(queries, dimensions).map((unit) => pgvector.toSql([...unit])),
      k > Number.MAX_SAFE_INTEGER ? null : k,
      candidates ?? 1,
    ],
    signal,
  );
  const results = queries.map((): Hit<Item>[] => []);
  for (const { number, item, distance } of rows) {
    const similarity = Math.max(-1, Math.min(1, 0 - distance));
    results[number - 1]!.push({ item: JSON.parse(fromStored(item)), similarity });
  }
  return results;
}

export async function listItems<Item>(database: Database, group?: string): Promise<Item[]> {
  const [where, values] = group === undefined ? ["true", []] : [inGroup("$1"), [toStored(group)]];
  const rows = await database.query<{ item: string }>(
    `SELECT item FROM ${database.address.index}_rows WHERE ${where} ORDER BY ${ROW_ORDER}`,
    values,
  );
  return rows.map(({ item }) => JSON.parse(fromStored(item)));
}

export async function listGroups(database: Database): Promise<string[]> {
  const rows = await database.query<{ name: string }>(
    `SELECT DISTINCT group_name AS name FROM ${database.address.index}_rows
     WHERE group_name IS NOT NULL ORDER BY 1`,
  );
  return rows.map(({ name }) => fromStored(name));
}

export async function listSources(database: Database): Promise<Map<string, string>> {
  const rows = await database.query<{ name: string; version: string }>(
    `SELECT name, version FROM ${database.address.index}_sources ORDER BY name`,
  );
  return new Map(rows.map(({ name, version }) => [fromStored(name), fromStored(version)]));
}
