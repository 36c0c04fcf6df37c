import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Hit, VectorIndex } from "@sdu/retrieval";
import { openOnnxSearch } from "@sdu/retrieval/onnx";
import type { DeviceOptions } from "@sdu/runtime";
import { scratchFolder } from "./scratch.js";
import { normalVectors } from "./search-data.js";

/** Vectors to search among, and for. */
export interface SearchTask {
  readonly rows: readonly Float32Array[];
  readonly queries: readonly Float32Array[];
  readonly k: number;
}

interface Seconds {
  readonly wall: number;
  readonly cpu: number;
}

/** The least seconds that a search of all queries took over some runs, and the rows that it found. */
export interface SearchTiming extends Seconds {
  readonly name: string;
  readonly found: number[][];
}

const RUNS = 5;

/** The top 10 of 50,000 seeded vectors of 384, for each of 1,000 queries: evenly spread, or in clusters. */
export function searchTask({ clusters = 0 }: { clusters?: number } = {}): SearchTask {
  const normal = normalVectors(384, 1);
  const centres = Array.from({ length: clusters }, () => normal());
  const draw = (length: number): Float32Array[] =>
    Array.from({ length }, (_, at) => normal(centres[at % clusters]));
  return { rows: draw(50_000), queries: draw(1000), k: 10 };
}

/** Times `@sdu/retrieval/onnx`. As for faiss, building the index is left out. */
export async function timeOnnx(task: SearchTask, options: DeviceOptions): Promise<SearchTiming> {
  const search = await openOnnxSearch(indexOf(task), options);
  const timing = await time(`@sdu/retrieval/onnx, ${search.device}`, search, task, RUNS);
  await search.close();
  return timing;
}

/** Times the JavaScript loop, once. */
export function timePlainLoop(task: SearchTask): Promise<SearchTiming> {
  return time("@sdu/retrieval, plain loop", indexOf(task), task, 1);
}

/** Times faiss-cpu's flat index, which uv installs. */
export async function timeFaiss(
  { rows, queries, k }: SearchTask,
  { threads }: { threads: number },
): Promise<SearchTiming> {
  const file = join(scratchFolder(), "vectors");
  await writeFile(
    file,
    Buffer.concat([...rows, ...queries].map(({ buffer }) => new Uint8Array(buffer))),
  );
  const script = fileURLToPath(new URL("../flat_search.py", import.meta.url));
  const sizes = [rows.length, rows[0]!.length, k, threads, RUNS].map(String);
  const output = execFileSync("uv", ["run", "--quiet", script, file, ...sizes], {
    encoding: "utf8",
    env: { ...process.env, OMP_NUM_THREADS: `${threads}`, OPENBLAS_NUM_THREADS: `${threads}` },
  });
  const { version, timings, found } = JSON.parse(output);
  return { name: `faiss-cpu ${version}, flat`, found, ...least(timings) };
}

function indexOf({ rows }: SearchTask): VectorIndex<number> {
  const index = VectorIndex.from({ items: [...rows.keys()], vectors: rows });
  // The first read packs the rows, which is part of building.
  index.groups();
  return index;
}

async function time(
  name: string,
  searcher: Pick<VectorIndex<number>, "searchAll">,
  task: SearchTask,
  runs: number,
): Promise<SearchTiming> {
  const queries = task.queries.map((vector) => ({ vector }));
  const timings: Seconds[] = [];
  let results: Hit<number>[][] = [];
  while (timings.length < runs) {
    const [start, used] = [performance.now(), process.cpuUsage()];
    results = await searcher.searchAll(queries, { k: task.k });
    const { user, system } = process.cpuUsage(used);
    timings.push({ wall: (performance.now() - start) / 1e3, cpu: (user + system) / 1e6 });
  }
  return { name, found: results.map((hits) => hits.map(({ item }) => item)), ...least(timings) };
}

function least(timings: readonly Seconds[]): Seconds {
  return {
    wall: Math.min(...timings.map(({ wall }) => wall)),
    cpu: Math.min(...timings.map(({ cpu }) => cpu)),
  };
}
