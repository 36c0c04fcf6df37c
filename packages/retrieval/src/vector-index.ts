import type { Hit, Query, SearchOptions } from "./query.js";
import { readTable } from "./read-folder.js";
import { type Entries, type IndexOptions, type Row, toRows, toSettings } from "./rows.js";
import { Table } from "./table.js";
import { unitVector } from "./unit-vector.js";

/** Reading this much at once takes about a millisecond, and needs no file to stay open. */
const SMALL_FILE_BYTES = 2 ** 20;

/** The rows of an index as they are now, for the other search kernels of this package. */
export let tableOf: <Item>(index: VectorIndex<Item>) => Table<Item>;

/**
 * Exact cosine search over the caller's own items. They are in the order of their groups' names, and
 * within a group in the order in which they were added. That order also settles ties.
 */
export class VectorIndex<Item> {
  #table: Table<Item>;
  /** All rows, by id if they have one, from a change until the next search packs them again. */
  #changed: Map<string | Row<Item>, Row<Item>> | undefined;

  static {
    tableOf = (index) => index.#packed();
  }

  private constructor(table: Table<Item>) {
    this.#table = table;
  }

  static from<Item>(entries: Entries<Item>, options: IndexOptions = {}): VectorIndex<Item> {
    const dimensions = options.dimensions ?? entries.vectors[0]?.length;
    const index = new VectorIndex(Table.from<Item>(toSettings({ ...options, dimensions })));
    index.add(entries);
    return index;
  }

  /**
   * Opens a folder that `save` or a folder store wrote. A large index is read piece by piece, as it
   * is searched: its file stays open until the index is garbage, and damage is found when it is met.
   */
  static async load<Item>(folder: string): Promise<VectorIndex<Item>> {
    return new VectorIndex(readTable<Item>(folder, SMALL_FILE_BYTES));
  }

  get size(): number {
    return this.#changed?.size ?? this.#table.matrix.rows;
  }

  get dimensions(): number {
    return this.#table.settings.dimensions;
  }

  get info(): Readonly<Record<string, unknown>> {
    return this.#table.settings.info;
  }

  /** Adds items, in place of any that have the same id. If one is invalid, nothing changes. */
  add(entries: Entries<Item>): void {
    for (const row of toRows(entries, this.#table.settings)) {
      const rows = this.#unpacked();
      rows.delete(row.id ?? row);
      rows.set(row.id ?? row, row);
    }
  }

  /** Removes the items with these ids, and returns how many there were. */
  remove(ids: readonly string[]): number {
    return ids.filter((id) => this.#unpacked().delete(id)).length;
  }

  /** Whether any item is in this group. */
  hasGroup(group: string): boolean {
    const [start, end] = this.#packed().range(group);
    return start < end;
  }

  /** The names of the groups, sorted. */
  groups(): string[] {
    return this.#packed().groups.names();
  }

  /** The items of a group, or all of them. */
  items(group?: string): Item[] {
    return this.#packed().items(group);
  }

  /** The cosine of a vector with each of `items(group)`, in that order. It touches no item. */
  similarities(vector: ArrayLike<number>, group?: string): Float64Array {
    const table = this.#packed();
    return table.matrix.cosines(
      unitVector(vector, this.dimensions, "The query"),
      table.range(group),
    );
  }

  /** The nearest items, nearest first. */
  async search(
    vector: ArrayLike<number>,
    options: SearchOptions & Pick<Query, "group"> = {},
  ): Promise<Hit<Item>[]> {
    return (await this.searchAll([{ vector, group: options.group }], options))[0]!;
  }

  /** The same as `search` for each query. A long batch lets the event loop run between queries. */
  searchAll(queries: readonly Query[], options: SearchOptions = {}): Promise<Hit<Item>[][]> {
    return this.#packed().searchAll(queries, options);
  }

  /** Writes the index to a folder. A kill at any moment leaves the old index or the new one. */
  async save(folder: string, options: { readonly signal?: AbortSignal } = {}): Promise<void> {
    const table = this.#packed();
    const { writeTable } = await import("./write-folder.js");
    await writeTable(folder, () => table, options.signal);
  }

  #packed(): Table<Item> {
    if (this.#changed) {
      const { settings, records } = this.#table;
      this.#table = Table.from(settings, [...this.#changed.values()], records.versions());
      this.#changed = undefined;
    }
    return this.#table;
  }

  #unpacked(): Map<string | Row<Item>, Row<Item>> {
    this.#changed ??= new Map(this.#table.rows().map((row) => [row.id ?? row, row]));
    return this.#changed;
  }
}
