import { setImmediate } from "node:timers/promises";
import { GroupDirectory } from "./group-directory.js";
import { Matrix, type Range, VALUES } from "./matrix.js";
import { nearest } from "./nearest.js";
import { type Hit, hitCount, type Query, type SearchOptions } from "./query.js";
import { compareNames, type Row, type Settings } from "./rows.js";
import { unitVector } from "./unit-vector.js";

/** The version of each source, by name. */
export type Versions = ReadonlyMap<string, string>;

/** What a table holds beside its vectors. That of a file is unpacked only when it is asked for. */
export interface Records<Item> {
  item(row: number): Item;
  id(row: number): string | undefined;
  source(row: number): string | undefined;
  versions(): Versions;
}

/** How many products a search computes before it lets timers, and so an abort, through. */
const PRODUCTS_PER_TURN = 2 ** 24;

/** Rows in the order of their groups, which never change. Every embedded search runs on one. */
export class Table<Item> {
  constructor(
    readonly settings: Settings,
    readonly matrix: Matrix,
    readonly groups: GroupDirectory,
    readonly records: Records<Item>,
  ) {}

  /** The rows of one group keep their order. */
  static from<Item>(
    settings: Settings,
    rows: readonly Row<Item>[] = [],
    versions: Versions = new Map(),
  ): Table<Item> {
    const { dimensions, storage } = settings;
    const sorted = rows.toSorted((a, b) => compareNames(a.group, b.group));
    const values = new VALUES[storage](sorted.length * dimensions);
    for (const [at, row] of sorted.entries()) values.set(row.values, at * dimensions);
    const groups = GroupDirectory.from(sorted.map(({ group }) => group));
    const records = recordsOf(sorted, versions);
    return new Table(settings, new Matrix(dimensions, values), groups, records);
  }

  /** All rows, to make a changed table from. */
  rows(): Row<Item>[] {
    return this.groups.byRow(this.matrix.rows).map((group, row) => ({
      item: this.records.item(row),
      values: this.matrix.slice(row, row + 1),
      group,
      id: this.records.id(row),
      source: this.records.source(row),
    }));
  }

  /** The rows of a group, or all of them. */
  range(group: string | undefined): Range {
    return group === undefined ? [0, this.matrix.rows] : this.groups.range(group);
  }

  items(group: string | undefined): Item[] {
    const [start, end] = this.range(group);
    const items: Item[] = [];
    for (let row = start; row < end; row++) items.push(this.records.item(row));
    return items;
  }

  hit(row: number, similarity: number): Hit<Item> {
    const item = this.records.item(row);
    const id = this.records.id(row);
    return id === undefined ? { item, similarity } : { item, similarity, id };
  }

  #search(unit: Float32Array, range: Range, k: number): Hit<Item>[] {
    const similarities = this.matrix.cosines(unit, range);
    return nearest(similarities, k).map((at) => this.hit(range[0] + at, similarities[at]!));
  }

  async searchAll(queries: readonly Query[], options: SearchOptions): Promise<Hit<Item>[][]> {
    const k = hitCount(options);
    const { dimensions } = this.settings;
    const results: Hit<Item>[][] = [];
    let products = 0;
    for (const [at, { vector, group }] of queries.entries()) {
      if (products > PRODUCTS_PER_TURN) products = await setImmediate(0);
      options.signal?.throwIfAborted();
      const range = this.range(group);
      results.push(this.#search(unitVector(vector, dimensions, `Query ${at}`), range, k));
      products += (range[1] - range[0]) * dimensions;
    }
    return results;
  }
}

/** Copies the columns, so that the rows and their vectors can be freed. */
function recordsOf<Item>(rows: readonly Row<Item>[], versions: Versions): Records<Item> {
  const items = rows.map(({ item }) => item);
  const ids = rows.map(({ id }) => id);
  const sources = rows.map(({ source }) => source);
  return {
    item: (row) => items[row] as Item,
    id: (row) => ids[row],
    source: (row) => sources[row],
    versions: () => versions,
  };
}
