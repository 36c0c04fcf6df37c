import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { reasonOf, SduError } from "@sdu/text";
import { withFolderLock } from "./folder-lock.js";
import { encodeTable } from "./index-file.js";
import { FORMAT, hasMeta } from "./read-folder.js";
import type { Table } from "./table.js";

const PARTIAL = /^(?:index\.bin|meta\.json)\.[\da-f-]{36}\.partial$/;

/**
 * Saves the table that `make` gives. No other write comes between the start of `make` and the save,
 * so it can read the folder and merge. It may be called more than once.
 */
export async function writeTable<Item>(
  folder: string,
  make: () => Table<Item>,
  signal?: AbortSignal,
): Promise<void> {
  try {
    signal?.throwIfAborted();
    checkFolder(folder);
    await mkdir(folder, { recursive: true });
    let saved = false;
    while (!saved) saved = await withFolderLock(folder, () => commit(folder, make, signal), signal);
  } catch (cause) {
    signal?.throwIfAborted();
    if (cause instanceof SduError) throw cause;
    const problem = `${folder}: cannot save the index (${reasonOf(cause)}).`;
    throw new SduError("UNWRITABLE_OUTPUT", problem, {
      remedy: "Check that the folder can be written, and that the disk has room.",
      cause,
    });
  }
}

/** Throws if saving would replace a file that is not part of an index. */
function checkFolder(folder: string): void {
  const hasIndex = existsSync(join(folder, "index.bin"));
  if (hasMeta(folder) || !hasIndex) return;
  throw new SduError("INVALID_INDEX", `${folder}: there is an index.bin, but no meta.json.`, {
    remedy: "Give another folder, or move that file away.",
  });
}

/**
 * `index.bin` is complete in itself and replaced by one rename, so readers need no lock.
 *
 * A writer that is suspended loses its lock. So each makes its partial file, and deletes all others,
 * before it reads: one that was overtaken has nothing left to rename, and returns `false`.
 */
async function commit<Item>(
  folder: string,
  make: () => Table<Item>,
  signal?: AbortSignal,
): Promise<boolean> {
  const suffix = `.${randomUUID()}.partial`;
  const [index, meta] = [join(folder, "index.bin"), join(folder, "meta.json")];
  const file = await open(index + suffix, "wx");
  try {
    for (const name of await readdir(folder)) {
      if (!PARTIAL.test(name) || name.endsWith(suffix)) continue;
      await rm(join(folder, name), { force: true });
    }
    const table = make();
    await writeFile(file, await encodeTable(table));
    await file.sync();
    await file.close();
    const json = `${JSON.stringify({ ...FORMAT, ...table.settings }, null, 2)}\n`;
    await writeFile(meta + suffix, json, { flush: true });
    signal?.throwIfAborted();
    // With meta.json first, a folder whose first save was killed is still known to be an index's.
    await rename(meta + suffix, meta);
    await rename(index + suffix, index);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
    throw error;
  } finally {
    await file.close();
    await Promise.all([index, meta].map((path) => rm(path + suffix, { force: true })));
  }
}
