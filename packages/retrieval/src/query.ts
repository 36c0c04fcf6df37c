import { SduError } from "@sdu/text";
import { unitVector } from "./unit-vector.js";

/** A vector to search for, among the items of `group` or among all. */
export interface Query {
  readonly vector: ArrayLike<number>;
  readonly group?: string;
}

export interface SearchOptions {
  /** The most hits to return, or `Infinity`. Default: 10. */
  readonly k?: number;
  readonly signal?: AbortSignal;
}

/** An item that a search found, with its cosine to the query. */
export interface Hit<Item> {
  readonly item: Item;
  readonly similarity: number;
  readonly id?: string;
}

/** How many hits the options ask for. */
export function hitCount({ k = 10 }: SearchOptions): number {
  if (k >= 1 && Math.floor(k) === k) return k;
  throw new SduError("INVALID_ARGUMENT", `k is ${k}.`, {
    remedy: "Give a whole number from 1 up, or Infinity.",
  });
}

/** The vector of each query, checked, and scaled to length 1. */
export function queryUnits(queries: readonly Query[], dimensions: number): Float32Array[] {
  return queries.map(({ vector }, at) => unitVector(vector, dimensions, `Query ${at}`));
}
