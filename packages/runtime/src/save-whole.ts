import { randomUUID } from "node:crypto";
import { closeSync, constants, openSync, renameSync, rmSync } from "node:fs";
import { access, chmod, mkdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/**
 * Writes a stream to a file that gets its name only once it is whole and on the disk. A file that
 * is replaced keeps its permissions and the symbolic links to it. A pipe or a device is written to
 * directly. The unfinished file is removed on an error, and on the process's `exit` event.
 */
export async function saveWhole(
  bytes: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  path: string,
): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) return writeFile(path, bytes);
  // Renaming would replace even a read-only file.
  if (old) await access(path, constants.W_OK);
  const target = old ? await realpath(path) : path;
  await mkdir(dirname(target), { recursive: true });
  const partial = join(dirname(target), `sdu-${randomUUID()}.partial`);
  const discard = (): void => rmSync(partial, { force: true });
  // The file is made and renamed synchronously, so that neither can happen after `discard`.
  closeSync(openSync(partial, "wx", old && 0o600));
  process.once("exit", discard);
  try {
    await writeFile(partial, bytes, { flag: "r+", flush: true });
    if (old) await chmod(partial, old.mode);
    renameSync(partial, target);
  } finally {
    process.off("exit", discard);
    discard();
  }
}
