import { SduError } from "@sdu/text";
import { readIndex, writeIndex } from "./index-file.js";
import { Matrix, type Storage, unitVector } from "./matrix.js";
import { nearest } from "./nearest.js";

/** Items and their vectors, in the same order. To be saved, an item must survive JSON. */
export interface Entries<Item> {
  readonly items: readonly Item[];
  readonly vectors: readonly ArrayLike<number>[];
  /** A group for each item. A search can be kept to one group. */
  readonly groups?: readonly string[];
  /** An id for each item, to replace or remove it by. */
  readonly ids?: readonly string[];
}

export interface IndexOptions {
  /** Default: the length of the first vector. An index that starts empty needs it. */
  readonly dimensions?: number;
  /** Default: `float32`. */
  readonly storage?: Storage;
  /** Any JSON to save with the index, such as the name of the encoder that made it. */
  readonly info?: Readonly<Record<string, unknown>>;
}

/** A vector to search for, among the items of `group` or among all. */
export interface Query {
  readonly vector: ArrayLike<number>;
  readonly group?: string;
}

export interface SearchOptions {
  /** The most hits to return. Default: 10. */
  readonly k?: number;
  readonly signal?: AbortSignal;
}

/** An item that a search found, with its cosine to the query. */
export interface Hit<Item> {
  readonly item: Item;
  readonly similarity: number;
  readonly id?: string;
}

interface Row<Item> {
  readonly group: string | null;
  readonly id: string | null;
  item?: Item;
  /** The item, until it is first needed. */
  json?: string;
}

/** Exact cosine search over the caller's own items. */
export class VectorIndex<Item> {
  #rows: Row<Item>[];
  #groups: Map<string | null, number[]> | undefined;
  readonly #ids: Set<string | null>;

  private constructor(
    private readonly matrix: Matrix,
    rows: Row<Item>[],
    readonly info: Readonly<Record<string, unknown>>,
  ) {
    this.#rows = rows;
    this.#ids = new Set(rows.map(({ id }) => id));
  }

  static from<Item>(entries: Entries<Item>, options: IndexOptions = {}): VectorIndex<Item> {
    const dimensions = options.dimensions ?? entries.vectors[0]?.length ?? 0;
    if (!Number.isInteger(dimensions) || dimensions < 1) {
      throw new SduError("INVALID_ARGUMENT", "The index has no dimensions.", {
        remedy: "Give at least one vector, or the option `dimensions`.",
      });
    }
    const matrix = Matrix.empty(dimensions, options.storage ?? "float32");
    const index = new VectorIndex<Item>(matrix, [], options.info ?? {});
    index.add(entries);
    return index;
  }

  /** Opens a folder that `save` wrote. */
  static async load<Item>(folder: string): Promise<VectorIndex<Item>> {
    const { matrix, items, groups, ids, info } = await readIndex(folder);
    const rows = items.map((json, row) => ({
      group: groups[row] ?? null,
      id: ids[row] ?? null,
      json,
    }));
    return new VectorIndex<Item>(matrix, rows, info);
  }

  get size(): number {
    return this.#rows.length;
  }

  get dimensions(): number {
    return this.matrix.dimensions;
  }

  /** Adds items, in place of any that have the same id. If one is invalid, nothing changes. */
  add({ items, vectors, groups, ids }: Entries<Item>): void {
    for (const [name, list] of Object.entries({ vectors, groups, ids })) {
      if (list === undefined || list.length === items.length) continue;
      throw new SduError(
        "INVALID_ARGUMENT",
        `There are ${items.length} items and ${list.length} ${name}.`,
        {
          remedy: "Give one for each item.",
        },
      );
    }
    const units = vectors.map((vector, index) =>
      unitVector(vector, this.dimensions, `Vector ${index}`),
    );
    const lastOf = new Map(ids?.map((id, index) => [id, index]));
    this.remove([...lastOf.keys()]);
    for (const [index, item] of items.entries()) {
      const id = ids?.[index] ?? null;
      if (id !== null && lastOf.get(id) !== index) continue;
      this.matrix.push(units[index]!);
      this.#rows.push({ group: groups?.[index] ?? null, id, item });
      this.#ids.add(id);
    }
    this.#groups = undefined;
  }

  /** Removes the items with these ids, and returns how many there were. */
  remove(ids: readonly string[]): number {
    const doomed = new Set<string | null>(ids.filter((id) => this.#ids.delete(id)));
    if (doomed.size === 0) return 0;
    const kept = [...this.#rows.keys()].filter((row) => !doomed.has(this.#rows[row]!.id));
    this.matrix.keep(kept);
    this.#rows = kept.map((row) => this.#rows[row]!);
    this.#groups = undefined;
    return doomed.size;
  }

  /** Whether any item is in this group. */
  hasGroup(group: string): boolean {
    return this.#byGroup().has(group);
  }

  /** The items of a group, or all of them, in the order in which they were added. */
  items(group?: string): Item[] {
    return Array.from(this.#rowsOf(group), (row) => this.#itemAt(row));
  }

  /** The nearest items, nearest first. Of equally near ones, the one added first comes first. */
  async search(
    vector: ArrayLike<number>,
    options: SearchOptions & Pick<Query, "group"> = {},
  ): Promise<Hit<Item>[]> {
    return (await this.searchAll([{ vector, group: options.group }], options))[0]!;
  }

  /** The same as `search` for each query. */
  async searchAll(queries: readonly Query[], options: SearchOptions = {}): Promise<Hit<Item>[][]> {
    const { k = 10, signal } = options;
    if (!(k >= 1) || Math.floor(k) !== k) {
      throw new SduError("INVALID_ARGUMENT", `k is ${k}.`, {
        remedy: "Give a whole number from 1 up, or Infinity.",
      });
    }
    return queries.map(({ vector, group }, index) => {
      signal?.throwIfAborted();
      const unit = unitVector(vector, this.dimensions, `Query ${index}`);
      return nearest(this.#rowsOf(group), (row) => this.matrix.cosine(row, unit), k).map(
        ({ row, similarity }) => {
          const { id } = this.#rows[row]!;
          return { item: this.#itemAt(row), similarity, ...(id !== null && { id }) };
        },
      );
    });
  }

  /** Writes the index to a folder. A kill at any moment leaves the old index or the new one. */
  save(folder: string): Promise<void> {
    return writeIndex(folder, {
      matrix: this.matrix,
      items: this.#rows.map((row) => row.json ?? JSON.stringify(row.item ?? null)),
      groups: this.#rows.map(({ group }) => group),
      ids: this.#rows.map(({ id }) => id),
      info: this.info,
    });
  }

  #itemAt(index: number): Item {
    const row = this.#rows[index]!;
    if (row.json !== undefined) {
      row.item = JSON.parse(row.json) as Item;
      row.json = undefined;
    }
    return row.item as Item;
  }

  #rowsOf(group: string | undefined): Iterable<number> {
    return group === undefined ? this.#rows.keys() : (this.#byGroup().get(group) ?? []);
  }

  #byGroup(): ReadonlyMap<string | null, readonly number[]> {
    if (!this.#groups) {
      this.#groups = new Map();
      for (const [index, row] of this.#rows.entries()) {
        const members = this.#groups.get(row.group);
        if (members) members.push(index);
        else this.#groups.set(row.group, [index]);
      }
    }
    return this.#groups;
  }
}
