/**
 * Groups a stream's items, in order. A batch is closed once the sizes of its items reach `limit`;
 * by default each has the size 1.
 */
export async function* batches<T>(
  items: AsyncIterable<T> | Iterable<T>,
  options: { limit: number; sizeOf?: (item: T) => number },
): AsyncGenerator<T[]> {
  let batch: T[] = [];
  let size = 0;
  for await (const item of items) {
    batch.push(item);
    size += options.sizeOf?.(item) ?? 1;
    if (size < options.limit) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}
