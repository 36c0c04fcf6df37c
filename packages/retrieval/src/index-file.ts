import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { type FolderMeta, parseFolderMeta, reasonOf, SduError } from "@sdu/text";
import { Matrix, type Storage } from "./matrix.js";

/** All that an index holds. */
export interface IndexContents {
  readonly matrix: Matrix;
  /** A JSON text for each row. They are parsed when a search finds them, which keeps loading quick. */
  readonly items: readonly string[];
  readonly groups: readonly (string | null)[];
  readonly ids: readonly (string | null)[];
  readonly info: Readonly<Record<string, unknown>>;
}

interface Header {
  readonly dimensions: number;
  readonly storage: Storage;
  readonly rows: number;
  readonly info: IndexContents["info"];
}

const FORMAT: FolderMeta = { kind: "vector-index", format: 1 };

/**
 * Writes `meta.json` and `index.bin`. The second is complete in itself and replaced by one rename,
 * so a kill leaves the old index or the new one. It holds, little-endian: the header's length as a
 * uint32; the header as JSON, padded to 4 bytes; a float32 scale for each row; the rows; and gzip
 * of lines of JSON: the groups, the ids, then each item.
 */
export async function writeIndex(folder: string, contents: IndexContents): Promise<void> {
  const { matrix, items, groups, ids, info } = contents;
  const { dimensions, storage, rows } = matrix;
  const header: Header = { dimensions, storage, rows, info };
  const json = Buffer.from(JSON.stringify(header));
  const head = Buffer.alloc(4 + 4 * Math.ceil(json.length / 4), " ");
  head.writeUInt32LE(head.length - 4);
  json.copy(head, 4);
  const table = gzipSync([JSON.stringify(groups), JSON.stringify(ids), ...items].join("\n"));
  const parts = [
    head,
    matrix.scales.subarray(0, rows),
    matrix.values.subarray(0, rows * dimensions),
    table,
  ];
  try {
    await mkdir(folder, { recursive: true });
    await replaceFile(join(folder, "index.bin"), parts);
    const meta = `${JSON.stringify({ ...FORMAT, dimensions, storage, info }, null, 2)}\n`;
    await replaceFile(join(folder, "meta.json"), [meta]);
  } catch (cause) {
    throw new SduError(
      "UNWRITABLE_OUTPUT",
      `${folder}: cannot save the index (${reasonOf(cause)}).`,
      {
        remedy: "Check that the folder can be written, and that the disk has room.",
        cause,
      },
    );
  }
}

async function replaceFile(
  path: string,
  parts: readonly (string | NodeJS.ArrayBufferView)[],
): Promise<void> {
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    await writeFile(partial, parts, { flush: true });
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Reads what {@link writeIndex} wrote. */
export async function readIndex(folder: string): Promise<IndexContents> {
  const read = (name: string): Promise<Buffer> =>
    readFile(join(folder, name)).catch((cause: NodeJS.ErrnoException) => {
      const problem =
        cause.code === "ENOENT" ? `${name} is missing` : `cannot read ${name} (${reasonOf(cause)})`;
      throw new SduError("INVALID_INDEX", `${folder}: ${problem}.`, {
        remedy: "Give a folder that an index was saved to.",
        cause,
      });
    });
  parseFolderMeta((await read("meta.json")).toString(), {
    ...FORMAT,
    folder,
    code: "INVALID_INDEX",
  });
  const bytes = await read("index.bin");
  try {
    return parseIndex(bytes);
  } catch (cause) {
    throw new SduError("INVALID_INDEX", `${folder}: index.bin is truncated or damaged.`, {
      remedy: "Copy or build the index again.",
      cause,
    });
  }
}

function parseIndex(bytes: Buffer): IndexContents {
  let offset = 4 + bytes.readUInt32LE();
  const { dimensions, storage, rows, info } = JSON.parse(
    bytes.toString("utf8", 4, offset),
  ) as Header;
  const Values = storage === "int8" ? Int8Array : Float32Array;
  const buffer = bytes.buffer as ArrayBuffer;
  const scales = new Float32Array(buffer, bytes.byteOffset + offset, rows);
  offset += scales.byteLength;
  const values = new Values(buffer, bytes.byteOffset + offset, rows * dimensions);
  offset += values.byteLength;
  const lines = gunzipSync(bytes.subarray(offset)).toString().split("\n");
  if (lines.length !== rows + 2) throw new RangeError("The items do not match the rows.");
  const [groups, ids] = [JSON.parse(lines[0]!), JSON.parse(lines[1]!)];
  return {
    matrix: new Matrix(dimensions, values, scales),
    items: lines.slice(2),
    groups,
    ids,
    info,
  };
}
