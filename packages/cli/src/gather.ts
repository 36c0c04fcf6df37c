import type { Document } from "@sdu/documents";

const PATIENCE_MS = 25;

/**
 * Joins small batches of documents into ones of `characters`, which are faster. A batch also ends
 * when the input pauses, so a program that sends one line and waits for its answer gets it.
 */
export async function* gather(
  batches: AsyncIterator<Document[]>,
  characters: number,
): AsyncGenerator<Document[]> {
  const sizeOf = (batch: readonly Document[]): number =>
    batch.reduce((sum, { text }) => sum + text.length + 100, 0);
  let next = batches.next();
  for (let first = await next; !first.done; first = await next) {
    const parts = [first.value];
    let size = sizeOf(first.value);
    let timer: NodeJS.Timeout | undefined;
    const pause = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS, undefined);
    });
    for (;;) {
      next = batches.next();
      // A failure is thrown where `next` is awaited again, after this batch has been handed on.
      const settled = next.catch(() => undefined);
      const item = size < characters ? await Promise.race([settled, pause]) : undefined;
      if (!item || item.done) break;
      parts.push(item.value);
      size += sizeOf(item.value);
    }
    clearTimeout(timer);
    yield parts.flat();
  }
}
