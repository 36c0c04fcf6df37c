import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type FolderMeta, parseFolderMeta, reasonOf, SduError } from "@sdu/text";
import { openBytes } from "./file-bytes.js";
import { decodeTable } from "./index-file.js";
import type { Table } from "./table.js";

export const FORMAT: FolderMeta = { kind: "vector-index", format: 1 };

/** The index in a folder. A file of over `wholeUpTo` bytes is kept open, and read piece by piece. */
export function readTable<Item>(folder: string, wholeUpTo = Infinity): Table<Item> {
  if (!hasMeta(folder)) throw missing(folder, "meta.json");
  const table = readTableIfAny<Item>(folder, wholeUpTo);
  if (!table) throw missing(folder, "index.bin");
  return table;
}

/** Whether a folder has a `meta.json`. Throws if that is not an index's, or is too new. */
export function hasMeta(folder: string): boolean {
  const json = readIfAny(folder, "meta.json", (path) => readFileSync(path, "utf8"));
  if (json !== undefined) parseFolderMeta(json, { ...FORMAT, folder, code: "INVALID_INDEX" });
  return json !== undefined;
}

/** What `index.bin` holds, or `undefined` if there is no such file. */
export function readTableIfAny<Item>(
  folder: string,
  wholeUpTo = Infinity,
): Table<Item> | undefined {
  const file = readIfAny(folder, "index.bin", (path) => openBytes(path, wholeUpTo));
  return file && decodeTable<Item>(file, folder);
}

function readIfAny<Contents>(
  folder: string,
  name: string,
  read: (path: string) => Contents,
): Contents | undefined {
  try {
    return read(join(folder, name));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw new SduError("INVALID_INDEX", `${folder}: cannot read ${name} (${reasonOf(cause)}).`, {
      remedy: "Give the folder of an index.",
      cause,
    });
  }
}

function missing(folder: string, name: string): SduError {
  return new SduError("INVALID_INDEX", `${folder}: ${name} is missing.`, {
    remedy: "Give a folder that an index was saved to.",
  });
}
