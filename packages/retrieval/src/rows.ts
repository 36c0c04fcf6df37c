import { reasonOf, SduError } from "@sdu/text";
import { type Storage, toStorage, VALUES, type Values } from "./matrix.js";
import { unitVector } from "./unit-vector.js";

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

/** What is fixed when an index is made. */
export type Settings = Required<IndexOptions>;

/** One item, and all that is kept about it. */
export interface Row<Item> {
  readonly item: Item;
  readonly values: Values;
  readonly group: string | undefined;
  readonly id?: string;
  readonly source?: string;
}

/** Checks the options of a new index, and fills in their defaults. */
export function toSettings(options: IndexOptions): Settings {
  const { dimensions = 0, storage = "float32", info = {} } = options;
  if (!Number.isInteger(dimensions) || dimensions < 1) {
    throw new SduError("INVALID_ARGUMENT", "The index has no dimensions.", {
      remedy: "Give at least one vector, or a whole number as the option `dimensions`.",
    });
  }
  if (!Object.hasOwn(VALUES, storage)) {
    throw new SduError("INVALID_ARGUMENT", `"${storage}" is not a kind of storage.`, {
      remedy: "Give float32 or int8.",
    });
  }
  return { dimensions, storage, info };
}

/** Checks entries, and puts their vectors in the form in which they are stored. */
export function toRows<Item>(
  { items, vectors, groups, ids }: Entries<Item>,
  { dimensions, storage }: Settings,
  source?: string,
): Row<Item>[] {
  const where = source === undefined ? "" : `${source}: `;
  for (const [name, list] of Object.entries({ vectors, groups, ids })) {
    if (list === undefined || list.length === items.length) continue;
    const problem = `${where}There are ${items.length} items and ${list.length} ${name}.`;
    throw new SduError("INVALID_ARGUMENT", problem, { remedy: "Give one for each item." });
  }
  if (groups?.some((group) => typeof group !== "string")) {
    throw new SduError("INVALID_ARGUMENT", `${where}A group is not a string.`, {
      remedy: "Name each group by a string.",
    });
  }
  return items.map((item, at) => ({
    item,
    values: toStorage(unitVector(vectors[at]!, dimensions, `${where}Vector ${at}`), storage),
    group: groups?.[at],
    id: ids?.[at],
    source,
  }));
}

/** The JSON of items or of `info`. */
export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (cause) {
    throw new SduError("INVALID_ARGUMENT", `The index cannot be saved (${reasonOf(cause)}).`, {
      remedy: "Give items and `info` that JSON can hold.",
      cause,
    });
  }
}

/** Orders names by their UTF-16 code units, with no name first. */
export function compareNames(a: string | undefined, b: string | undefined): number {
  if (a === b) return 0;
  return a === undefined || (b !== undefined && a < b) ? -1 : 1;
}
