import { close, closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";

/** The contents that a file had when it was opened, even if another has been renamed over it since. */
export interface FileBytes {
  readonly size: number;
  read(start: number, end: number): Buffer;
}

const unused = new FinalizationRegistry<number>((descriptor) => close(descriptor, () => {}));

/** Reads a file of up to `wholeUpTo` bytes at once. A larger one stays open for as long as the result is in use. */
export function openBytes(path: string, wholeUpTo: number): FileBytes {
  const descriptor = openSync(path, "r");
  const { size } = fstatSync(descriptor);
  if (size <= wholeUpTo) {
    try {
      const bytes = readFileSync(descriptor);
      return { size: bytes.length, read: (start, end) => bytes.subarray(start, end) };
    } finally {
      closeSync(descriptor);
    }
  }
  const read = (start: number, end: number): Buffer => {
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
  };
  unused.register(read, descriptor);
  return { size, read };
}
