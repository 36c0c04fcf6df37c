/**
 * Maps a stream with up to `ahead` items at work at once, and yields the results in the stream's
 * order, each as soon as it is ready: it does not wait for more input first.
 */
export async function* inOrder<Item, Result>(
  items: AsyncIterator<Item>,
  work: (item: Item) => Promise<Result>,
  ahead: number,
): AsyncGenerator<Result> {
  const results: Promise<Result>[] = [];
  // A failure of the stream comes after the results that are at work.
  const pull = (): Promise<IteratorResult<Item>> =>
    items.next().catch((error) => {
      enqueue(Promise.reject(error));
      return { done: true, value: undefined };
    });
  const enqueue = (result: Promise<Result>): void => {
    // It is thrown in its turn.
    result.catch(() => {});
    results.push(result);
  };
  let next: Promise<IteratorResult<Item>> | undefined = pull();
  while (next || results.length > 0) {
    const head = results[0]?.then(() => undefined);
    const wanted = results.length < ahead ? next : undefined;
    const item: IteratorResult<Item> | undefined = await Promise.race(
      [head, wanted].filter((each) => each !== undefined),
    );
    if (!item) yield await results.shift()!;
    else if (item.done) next = undefined;
    else {
      enqueue(work(item.value));
      next = pull();
    }
  }
}
