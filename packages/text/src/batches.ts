/** A batch is closed once the sizes of its items reach `limit`; by default each has the size 1. */
interface BatchSize<T> {
  readonly limit: number;
  readonly sizeOf?: (item: T) => number;
}

/** Groups a list's items, in order. */
export function* slices<T>(items: readonly T[], { limit, sizeOf }: BatchSize<T>): Generator<T[]> {
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let size = 0; size < limit && end < items.length; end++)
      size += sizeOf?.(items[end]!) ?? 1;
    yield items.slice(start, end);
  }
}

/** Groups a stream's items, in order. */
export async function* batches<T>(
  items: AsyncIterable<T> | Iterable<T>,
  { limit, sizeOf }: BatchSize<T>,
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  let size = 0;
  for await (const item of items) {
    batch.push(item);
    size += sizeOf?.(item) ?? 1;
    if (size < limit) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}
