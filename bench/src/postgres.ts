// Recall and latency of the PostgreSQL store, against the embedded index's exact search.
//   SDU_TEST_POSTGRES=$(.ci/postgres start) npm run measure:postgres -- [--rows 1000000]
import { parseArgs } from "node:util";
import { type Hit, type Query, VectorIndex } from "@sdu/retrieval";
import { openPgVectorStore, type PgVectorStore } from "@sdu/retrieval/pgvector";
import { seededRandom } from "@sdu/text";
import pg from "pg";
import { percent, printTable } from "./report.js";
import { normalVectors, recall } from "./search-data.js";

const DIMENSIONS = 96;
const K = 10;
const TOPICS = 1000;
const MEANINGS_PER_GROUP = 3;
const ROWS_PER_SOURCE = 5;
const ROWS_PER_WRITE = 10_000;

const { values } = parseArgs({ options: { rows: { type: "string", default: "1000000" } } });
const rows = Number(values.rows);
const server = process.env.SDU_TEST_POSTGRES;
if (!server)
  throw new Error("Set SDU_TEST_POSTGRES to the URL of a server; `.ci/postgres start` gives one.");

const random = seededRandom(1);
const normal = normalVectors(DIMENSIONS, 2);
const groupCount = Math.ceil(rows / 50);
const topics = Array.from({ length: TOPICS }, () => normal());
const meanings = Array.from({ length: groupCount * MEANINGS_PER_GROUP }, () =>
  normal(topics[Math.floor(random() * TOPICS)], 0.7),
);

/** A use of one meaning of a group. As with acronyms, a few groups are large and most are small. */
function draw(): Required<Query> {
  const group = Math.floor(groupCount * random() ** 2);
  const meaning = group * MEANINGS_PER_GROUP + Math.floor(random() * MEANINGS_PER_GROUP);
  return { group: `g${group}`, vector: normal(meanings[meaning], 0.7) };
}

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** Gives the same rows to the store and to the embedded index. Returns the seconds that the store took. */
async function load(store: PgVectorStore<number>, embedded: VectorIndex<number>): Promise<number> {
  let total = 0;
  for (let start = 0; start < rows; start += ROWS_PER_WRITE) {
    const sources = Array.from({ length: ROWS_PER_WRITE / ROWS_PER_SOURCE }, (_, source) => {
      const first = start + source * ROWS_PER_SOURCE;
      const drawn = Array.from({ length: ROWS_PER_SOURCE }, draw);
      return {
        name: `document ${first}`,
        version: "1",
        items: drawn.map((_, at) => first + at),
        vectors: drawn.map(({ vector }) => vector),
        groups: drawn.map(({ group }) => group),
      };
    }).filter(({ items }) => items[0]! < rows);
    for (const source of sources) embedded.add(source);
    total += await seconds(() => store.replace(sources));
  }
  return total;
}

async function measure(
  store: PgVectorStore<number>,
  embedded: VectorIndex<number>,
): Promise<(string | number)[][]> {
  const itemsOf = (results: Hit<number>[][]): number[][] =>
    results.map((hits) => hits.map(({ item }) => item));
  const table: (string | number)[][] = [
    [
      "Search",
      "Queries",
      "Recall, %",
      "Alone: median ms",
      "Alone: 95% ms",
      "In one batch: ms each",
    ],
  ];
  const row = async (
    name: string,
    count: number,
    grouped: boolean,
    options: { k: number; candidates?: number },
  ): Promise<void> => {
    const drawQueries = (): Query[] =>
      Array.from({ length: count }, draw).map((query) =>
        grouped ? query : { vector: query.vector },
      );
    const times: number[] = [];
    for (const query of drawQueries())
      times.push(1000 * (await seconds(() => store.searchAll([query], options))));
    times.sort((a, b) => a - b);
    // These are new queries, so that the first ones have not brought their rows into the cache.
    const queries = drawQueries();
    let found: Hit<number>[][] = [];
    const batch = await seconds(async () => {
      found = await store.searchAll(queries, options);
    });
    const share = recall(itemsOf(found), itemsOf(await embedded.searchAll(queries, options)));
    const figures = [times[count >> 1]!, times[Math.floor(count * 0.95)]!, (1000 * batch) / count];
    table.push([name, count, percent(share), ...figures.map((ms) => ms.toFixed(2))]);
    console.error(table.at(-1)!.join("  "));
  };
  await row("In a group, all its rows", 1000, true, { k: Infinity });
  await row(`In a group, top ${K}`, 1000, true, { k: K });
  await row(`Over all, top ${K}, exact`, 20, false, { k: K });
  console.log(
    `Built the HNSW graph in ${(await seconds(() => store.buildGraph())).toFixed(0)} s.\n`,
  );
  for (const candidates of [40, 200]) {
    await row(`Over all, top ${K}, ${candidates} candidates`, 200, false, { k: K, candidates });
  }
  return table;
}

const admin = new pg.Client(server);
await admin.connect();
const database = `sdu_bench_${process.pid}`;
await admin.query(`CREATE DATABASE ${database}`);
try {
  // The graph is built many times faster when it fits in memory. All work is on one core.
  await admin.query(`
    ALTER DATABASE ${database} SET maintenance_work_mem = '2GB';
    ALTER DATABASE ${database} SET max_parallel_maintenance_workers = 0;
    ALTER DATABASE ${database} SET max_parallel_workers_per_gather = 0`);
  const url = new URL(server);
  url.pathname = database;
  const create = { dimensions: DIMENSIONS };
  const store = await openPgVectorStore<number>(url.href, { create });
  const embedded = VectorIndex.from<number>({ items: [], vectors: [] }, create);
  const loading = await load(store, embedded);
  console.log(
    `Wrote ${embedded.size} rows of ${DIMENSIONS}, in ${embedded.groups().length} groups, in ${loading.toFixed(0)} s.`,
  );
  printTable(await measure(store, embedded));
  await store.close();
} finally {
  await admin.query(`DROP DATABASE ${database} WITH (FORCE)`);
  await admin.end();
}
