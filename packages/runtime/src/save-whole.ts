import { randomUUID } from "node:crypto";
import { createWriteStream, rmSync } from "node:fs";
import { mkdir, realpath, rename, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

/**
 * Writes a stream to a file that gets its name only once it is whole. A file that is replaced keeps
 * its permissions and the links to it. A pipe or a device is written to directly.
 */
export async function saveWhole(
  bytes: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  path: string,
): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) return pipeline(bytes, createWriteStream(path));
  const target = old ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  const partial = `${target}.${randomUUID()}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  process.once("exit", discard);
  try {
    await pipeline(bytes, createWriteStream(partial, { mode: old?.mode }));
    await rename(partial, target);
  } finally {
    process.off("exit", discard);
    discard();
  }
}
