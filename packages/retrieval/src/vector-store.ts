import { SduError } from "@sdu/text";
import type { Hit, Query, SearchOptions } from "./query.js";
import type { Entries, IndexOptions } from "./rows.js";

/** A document, and all the rows that were made from it. It may have none. */
export interface Source<Item> extends Omit<Entries<Item>, "ids"> {
  readonly name: string;
  /** Anything that changes when the document does, such as a hash of its text. */
  readonly version: string;
}

export interface StoreOptions {
  /**
   * Opens the store for writing, and makes it with these settings if it is absent. One that exists
   * keeps its own, so check its `info`. Without this option the store is read-only, and must exist.
   */
  readonly create?: IndexOptions & { readonly dimensions: number };
  readonly signal?: AbortSignal;
}

/**
 * An index that lives outside the process, and that several writers can share. Items must survive
 * JSON. They are in the order of their groups, then of their sources' names, then as their source gave
 * them. That order also settles ties, so no result depends on the order of the writes.
 */
export interface VectorStore<Item> {
  /** Where it is, for messages: its folder, or its URL without the password. */
  readonly location: string;
  readonly dimensions: number;
  /** The JSON that it was made with, such as the name of the encoder. */
  readonly info: Readonly<Record<string, unknown>>;
  /**
   * Puts these sources in place of any of the same names: all of them or none. Doing it twice
   * changes nothing. Of two with one name, the last counts.
   */
  replace(sources: readonly Source<Item>[], options?: { signal?: AbortSignal }): Promise<void>;
  /** Removes the sources with these names, and their rows: all of them or none. */
  remove(names: readonly string[], options?: { signal?: AbortSignal }): Promise<void>;
  /** The version of each source, by name, sorted. */
  sources(): Promise<Map<string, string>>;
  /** The names of the groups, sorted. */
  groups(): Promise<string[]>;
  /** The items of a group, or all of them. */
  items(group?: string): Promise<Item[]>;
  /** The nearest items to each query, nearest first. */
  searchAll(queries: readonly Query[], options?: SearchOptions): Promise<Hit<Item>[][]>;
  /** Frees its connections. It may be called twice. */
  close(): Promise<void>;
}

/** Checks the names and versions of sources, and keeps the last of each name. */
export function distinctSources<Item>(sources: readonly Source<Item>[]): Source<Item>[] {
  if (
    sources.some(({ name, version }) => typeof name !== "string" || typeof version !== "string")
  ) {
    throw new SduError("INVALID_ARGUMENT", "A source has no name or no version.", {
      remedy: "Give a string for each.",
    });
  }
  return [...new Map(sources.map((source) => [source.name, source])).values()];
}

/** Throws unless a store was opened for writing. */
export function checkWritable({ create }: StoreOptions, location: string): void {
  if (create) return;
  throw new SduError("INVALID_ARGUMENT", `${location}: the index was opened for reading only.`, {
    remedy: "Open it with the option `create`.",
  });
}
