import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";

export type Bytes = AsyncIterable<Uint8Array>;

/** The first `size` bytes or more of a stream, fewer only if it ends, and the whole stream again. */
export async function peek(bytes: Bytes, size: number): Promise<{ head: Buffer; bytes: Bytes }> {
  const iterator = bytes[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < size) {
    const { value, done } = await iterator.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* whole(): Bytes {
    try {
      yield head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, bytes: whole() };
}

/** The stream unpacked if it is gzip, and otherwise as it is. */
export async function gunzipped(input: Bytes): Promise<Bytes> {
  const { head, bytes } = await peek(input, 2);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return bytes;
  // An error destroys the stream that is returned, so whoever reads it is told.
  return pipeline(bytes, createGunzip({ chunkSize: 1 << 16 }), () => {});
}

/** The lines of a stream, without their line feeds. They stay bytes so that each decodes alone. */
export async function* splitLines(bytes: Bytes): AsyncGenerator<Uint8Array> {
  let pending: Uint8Array[] = [];
  for await (const chunk of bytes) {
    let start = 0;
    for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
      yield Buffer.concat([...pending, chunk.subarray(start, end)]);
      pending = [];
      start = end + 1;
    }
    pending.push(chunk.subarray(start));
  }
  yield Buffer.concat(pending);
}
