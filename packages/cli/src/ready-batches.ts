import type { Document } from "@sdu/documents";

const CHARACTERS_IN_A_BATCH = 100_000;
const PATIENCE_MS = 25;

/**
 * Groups documents into batches, which are faster. A batch also ends when the input pauses, so a
 * program that sends one line and waits for its answer gets it.
 */
export async function* readyBatches(
  documents: AsyncIterator<Document>,
): AsyncGenerator<Document[]> {
  let next = documents.next();
  for (let first = await next; !first.done; first = await next) {
    const batch = [first.value];
    let size = first.value.text.length;
    let timer: NodeJS.Timeout | undefined;
    const pause = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS, undefined);
    });
    for (;;) {
      next = documents.next();
      // A failure is thrown where `next` is awaited again, after this batch has been handed on.
      const settled = next.catch(() => undefined);
      const item = size < CHARACTERS_IN_A_BATCH ? await Promise.race([settled, pause]) : undefined;
      if (!item || item.done) break;
      batch.push(item.value);
      size += item.value.text.length + 100;
    }
    clearTimeout(timer);
    yield batch;
  }
}
