import type { DeviceOptions } from "@sdu/runtime";
import { slices } from "@sdu/text";
import { openFloatScreen } from "./kernel/float-screen.js";
import { openInt8Screen } from "./kernel/int8-screen.js";
import { piecesOf, type Screen, searchScreened } from "./kernel/screen.js";
import { type Hit, hitCount, type Query, queryUnits, type SearchOptions } from "./query.js";
import type { Table } from "./table.js";
import { tableOf, type VectorIndex } from "./vector-index.js";

/** Exact search of an index by onnxruntime. */
export interface OnnxSearch<Item> {
  /** Where it runs. */
  readonly device: "cpu" | "cuda";
  /** The same hits as the index's own `searchAll`, and far sooner for many queries on many rows. */
  searchAll(queries: readonly Query[], options?: SearchOptions): Promise<Hit<Item>[][]>;
  /** Frees the native memory. */
  close(): Promise<void>;
}

/** Below this many products, a run of a graph costs more than the plain loop. */
const FEWEST_PRODUCTS = 2 ** 18;

/** Starts a search of `index`, as it is at each call. On the CPU it keeps a copy of the vectors in int8. */
export async function openOnnxSearch<Item>(
  index: VectorIndex<Item>,
  options: DeviceOptions = {},
): Promise<OnnxSearch<Item>> {
  const screens = [await openFloatScreen(options)];
  const { device } = screens[0]!.session;
  if (device === "cpu") {
    const coarse = await openInt8Screen(options.threads);
    // The copy is made now, so that the first search is as quick as the others.
    const { matrix } = tableOf(index);
    for (const piece of piecesOf([0, matrix.rows], coarse)) coarse.rows(matrix, piece);
    screens.unshift(coarse);
  }
  return {
    device,
    searchAll: (queries, searchOptions = {}) =>
      searchThrough(screens, tableOf(index), queries, searchOptions),
    async close() {
      for (const { session } of screens.splice(0)) await session.close();
    },
  };
}

/** Each screen takes the queries that those before it could not settle, and the plain loop the rest. */
async function searchThrough<Item>(
  screens: readonly Screen[],
  table: Table<Item>,
  queries: readonly Query[],
  options: SearchOptions,
): Promise<Hit<Item>[][]> {
  const { dimensions } = table.settings;
  const { signal } = options;
  const k = hitCount(options);
  const units = queryUnits(queries, dimensions);
  const results = queries.map((): Hit<Item>[] | undefined => undefined);
  const open = (places: readonly number[]): number[] => places.filter((place) => !results[place]);
  const keep = (places: readonly number[], hits: (Hit<Item>[] | undefined)[]): void => {
    for (const [at, place] of places.entries()) results[place] = hits[at];
  };
  for (const [group, members] of placesByGroup(queries)) {
    const range = table.range(group);
    const rows = range[1] - range[0];
    for (const screen of screens) {
      const places = open(members);
      const rulesOutMost = 4 * k < Math.min(rows, screen.batch.rows);
      if (!rulesOutMost || places.length * rows * dimensions < FEWEST_PRODUCTS) continue;
      for (const batch of slices(places, { limit: screen.batch.queries })) {
        const vectors = batch.map((place) => units[place]!);
        keep(batch, await searchScreened(screen, table, vectors, { range, k, signal }));
        // These vectors lie too close together for this screen to pay, and a finer one follows.
        if (screen !== screens.at(-1) && open(batch).length > batch.length / 3) break;
      }
    }
  }
  const rest = open([...queries.keys()]);
  const unsettled = rest.map((place) => queries[place]!);
  keep(rest, await table.searchAll(unsettled, options));
  return results as Hit<Item>[][];
}

function placesByGroup(queries: readonly Query[]): Map<string | undefined, number[]> {
  const places = new Map<string | undefined, number[]>();
  for (const [place, { group }] of queries.entries()) {
    if (!places.has(group)) places.set(group, []);
    places.get(group)!.push(place);
  }
  return places;
}
