/**
 * The bytes of `index.bin`, little-endian. It starts with the size and the CRC-32 of the {@link Header},
 * as two uint32, and the header as JSON. Then come its parts, each read only when it is first needed:
 *
 * 1. For each block of rows, their vectors.
 * 2. For each block, lines of JSON: an item on each, then an array of the ids if there are any.
 * 3. For each page of groups, its JSON.
 * 4. The {@link Sources}, as JSON.
 *
 * All parts but the vectors are under brotli.
 */
import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync, constants, crc32 } from "node:zlib";
import { SduError, slices } from "@sdu/text";
import type { FileBytes } from "./file-bytes.js";
import { GroupDirectory, type PageStart } from "./group-directory.js";
import { Matrix, VALUES, type Values } from "./matrix.js";
import { type Settings, toJson } from "./rows.js";
import { type Records, Table } from "./table.js";

interface Header extends Settings {
  readonly rows: number;
  readonly blockRows: number;
  readonly pages: readonly PageStart[];
  /** The size and the CRC-32 of each part. */
  readonly sizes: readonly number[];
  readonly checksums: readonly number[];
}

interface Sources {
  readonly versions: readonly (readonly [name: string, version: string])[];
  /** For each row, the place of its source in `versions`, or -1. Empty if there are no sources. */
  readonly places: readonly number[];
}

interface Block<Item> {
  readonly lines: readonly string[];
  readonly items: Item[];
  readonly ids: readonly (string | null)[];
}

const PREFIX_BYTES = 8;
/** Larger blocks compress better, but the first use of a group unpacks a whole one. */
const BLOCK_ROWS = 128;

/** The pieces of the file, in order. */
export async function encodeTable<Item>(table: Table<Item>): Promise<Uint8Array[]> {
  const { settings, matrix, groups, records } = table;
  const rows = Array.from({ length: matrix.rows }, (_, row) => row);
  const vectors: Uint8Array[] = [];
  const packed: Uint8Array[] = [];
  for (const block of slices(rows, { limit: BLOCK_ROWS })) {
    vectors.push(bytesOf(matrix.slice(block[0]!, block.at(-1)! + 1)));
    const lines = block.map((row) => toJson(records.item(row)));
    const ids = block.map((row) => records.id(row));
    if (ids.some((id) => id !== undefined)) lines.push(toJson(ids));
    packed.push(await pack(lines.join("\n")));
  }
  for (const at of groups.starts.keys()) packed.push(await pack(toJson(groups.page(at))));
  const versions = [...records.versions()];
  const placeOf = new Map<string | undefined, number>(versions.map(([name], at) => [name, at]));
  const places = versions.length ? rows.map((row) => placeOf.get(records.source(row)) ?? -1) : [];
  packed.push(await pack(toJson({ versions, places } satisfies Sources)));

  const parts = vectors.concat(packed);
  const header: Header = {
    ...settings,
    rows: rows.length,
    blockRows: BLOCK_ROWS,
    pages: groups.starts,
    sizes: parts.map(({ length }) => length),
    checksums: parts.map((part) => crc32(part)),
  };
  const json = Buffer.from(toJson(header));
  return [bytesOf(Uint32Array.of(json.length, crc32(json))), json, ...parts];
}

/** A table that reads from `file` as it goes. It checks the file's size now, and each part when it is read. */
export function decodeTable<Item>(file: FileBytes, folder: string): Table<Item> {
  const check = (sound: boolean): void => {
    if (sound) return;
    throw new SduError("INVALID_INDEX", `${folder}: index.bin is truncated or damaged.`, {
      remedy: "Copy or build the index again.",
    });
  };
  check(file.size > PREFIX_BYTES);
  const prefix = file.read(0, PREFIX_BYTES);
  let end = PREFIX_BYTES + prefix.readUInt32LE();
  check(end > PREFIX_BYTES && end < file.size);
  const json = file.read(PREFIX_BYTES, end);
  check(crc32(json) === prefix.readUInt32LE(4));
  const header: Header = JSON.parse(json.toString());
  const starts = [end];
  for (const size of header.sizes) {
    end += size;
    starts.push(end);
  }
  check(end === file.size);

  const part = (at: number): Buffer => {
    const bytes = file.read(starts[at]!, starts[at + 1]!);
    check(crc32(bytes) === header.checksums[at]);
    return bytes;
  };
  const text = (at: number): string => brotliDecompressSync(part(at)).toString();
  const { dimensions, storage, info, rows, blockRows, pages } = header;
  const blocks = Math.ceil(rows / blockRows);
  // The system gives this array memory only where it is written to.
  const values = new VALUES[storage](rows * dimensions);
  const matrix = new Matrix(dimensions, values, (row) => {
    const block = Math.floor(row / blockRows);
    bytesOf(values).set(part(block), starts[block]! - starts[0]!);
    return [block * blockRows, (block + 1) * blockRows];
  });
  return new Table(
    { dimensions, storage, info },
    matrix,
    new GroupDirectory(pages, (at) => JSON.parse(text(2 * blocks + at))),
    packedRecords(
      header,
      (at) => text(blocks + at),
      () => text(2 * blocks + pages.length),
    ),
  );
}

function packedRecords<Item>(
  { rows, blockRows }: Header,
  blockText: (at: number) => string,
  sourcesText: () => string,
): Records<Item> {
  const blocks = new Array<Block<Item> | undefined>(Math.ceil(rows / blockRows));
  const blockOf = (row: number): Block<Item> => {
    const at = Math.floor(row / blockRows);
    if (!blocks[at]) {
      const lines = blockText(at).split("\n");
      const count = Math.min(blockRows, rows - at * blockRows);
      blocks[at] = { lines, items: new Array(count), ids: JSON.parse(lines[count] ?? "[]") };
    }
    return blocks[at];
  };
  let parsed: Sources | undefined;
  const sources = (): Sources => (parsed ??= JSON.parse(sourcesText()));
  return {
    item(row) {
      const { lines, items } = blockOf(row);
      items[row % blockRows] ??= JSON.parse(lines[row % blockRows]!);
      return items[row % blockRows] as Item;
    },
    id: (row) => blockOf(row).ids[row % blockRows] ?? undefined,
    source: (row) => sources().versions[sources().places[row] ?? -1]?.[0],
    versions: () => new Map(sources().versions),
  };
}

function bytesOf({ buffer, byteOffset, byteLength }: Values | Uint32Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function pack(text: string): Promise<Buffer> {
  // Higher qualities take many times as long, to save a few per cent.
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: 5,
    [constants.BROTLI_PARAM_SIZE_HINT]: text.length,
  };
  return promisify(brotliCompress)(text, { params });
}
