import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type FolderMeta, parseFolderMeta, reasonOf, SduError } from "@sdu/text";

/** That of a folder that holds several parts, such as `tagger/` and `index/`. */
export const MODEL_FORMAT: FolderMeta = { kind: "model", format: 1 };

/** Reads one file of a model folder, and names it if the folder is incomplete. */
export async function readModelFile(folder: string, name: string): Promise<Buffer> {
  try {
    return await readFile(join(folder, name));
  } catch (cause) {
    const missing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    const problem = missing ? `${name} is missing` : `cannot read ${name} (${reasonOf(cause)})`;
    throw new SduError("MODEL_NOT_FOUND", `${folder}: ${problem}.`, {
      remedy: "Give a complete model folder.",
      cause,
    });
  }
}

/** The error for a file of a model folder that is there, but cannot be used. */
export function damagedModelFile(folder: string, name: string, cause: unknown): SduError {
  return new SduError("INVALID_MODEL", `${folder}: ${name} is damaged (${reasonOf(cause)}).`, {
    remedy: "Copy or build the model again.",
    cause,
  });
}

/** Reads and parses a JSON file of a model folder. A `.gz` one is unpacked. */
export async function readModelJson<T>(folder: string, name: string): Promise<T> {
  const bytes = await readModelFile(folder, name);
  try {
    return JSON.parse((name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString()) as T;
  } catch (cause) {
    throw damagedModelFile(folder, name, cause);
  }
}

/** Reads a model's `meta.json`, and refuses another kind of model or a newer format. */
export async function readModelMeta<Meta extends FolderMeta>(
  folder: string,
  expected: FolderMeta,
): Promise<Meta> {
  const json = (await readModelFile(folder, "meta.json")).toString();
  return parseFolderMeta<Meta>(json, { ...expected, folder, code: "INVALID_MODEL" });
}

/** The kind that a folder's `meta.json` names, or `undefined` if it has none. */
export async function modelKind(folder: string): Promise<string | undefined> {
  if (!existsSync(join(folder, "meta.json"))) return undefined;
  return String((await readModelJson<Partial<FolderMeta> | null>(folder, "meta.json"))?.kind);
}
