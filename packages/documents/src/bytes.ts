import { type Limited, MAX_BYTES, tooLarge } from "./limits.js";

export type Bytes = AsyncIterable<Uint8Array>;

/** The start of a stream, read until it is `enough` or the stream ends, and the whole stream again. */
export async function peek(
  bytes: Bytes,
  enough: (head: Buffer) => boolean,
): Promise<{ head: Buffer; bytes: Bytes }> {
  const iterator = bytes[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (!enough(head)) {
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

/** A stream, unpacked if it is gzip, and enough of its start to tell its format by. */
export async function unpack(input: Bytes): Promise<{ head: Buffer; bytes: Bytes }> {
  // A program that sends one short line and waits must not be kept waiting.
  const enough = (head: Buffer): boolean => head.length >= 16 || head.indexOf(10, 8) >= 0;
  const start = await peek(input, enough);
  if (start.head[0] !== 0x1f || start.head[1] !== 0x8b) return start;
  const [{ pipeline }, { createGunzip }] = await Promise.all([
    import("node:stream"),
    import("node:zlib"),
  ]);
  // An error destroys the stream that is returned, so whoever reads it is told.
  return peek(
    pipeline(start.bytes, createGunzip({ chunkSize: 1 << 17 }), () => {}),
    enough,
  );
}

/** All of a stream. Throws as soon as it passes the limit for `what`. */
export async function readWhole(bytes: Bytes, name: string, what: Limited): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > MAX_BYTES[what]) throw tooLarge(name, what);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
