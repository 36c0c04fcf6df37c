import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  damagedModelFile,
  packTokenizer,
  readModelFile,
  readModelJson,
  readModelMeta,
} from "@sdu/runtime";
import type { FolderMeta } from "@sdu/text";

/** A vector for each word piece, as int8 values and the factor that restores them. */
export interface Table {
  readonly dimensions: number;
  readonly scales: Float32Array;
  readonly values: Int8Array;
}

/** The weights of an encoder that sums the vectors of a text's word pieces. */
export interface StaticModel {
  /** The contents of a `tokenizer.json`. */
  readonly tokenizer: object;
  readonly table: Table;
  /** A direction of length 1 to remove from every sum. */
  readonly component?: readonly number[];
  /** For each place that a word can have relative to the focus, a weight for each dimension. */
  readonly places?: readonly (readonly number[])[];
}

interface StaticMeta extends FolderMeta, Pick<StaticModel, "component" | "places"> {
  readonly id: string;
  readonly dimensions: number;
}

const STATIC_FORMAT: FolderMeta = { kind: "static-encoder", format: 1 };

/** Packs rows of `dimensions` numbers, each multiplied by its weight. */
export function quantize(
  vectors: Float32Array,
  dimensions: number,
  weights?: ArrayLike<number>,
): Table {
  const scales = new Float32Array(vectors.length / dimensions);
  const values = new Int8Array(vectors.length);
  for (let row = 0; row < scales.length; row++) {
    const vector = vectors.subarray(row * dimensions, (row + 1) * dimensions);
    const step = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
    scales[row] = step * (weights?.[row] ?? 1);
    values.set(
      vector.map((value) => Math.round(value / (step || 1))),
      row * dimensions,
    );
  }
  return { dimensions, scales, values };
}

/** Names a model by a hash of all its weights. */
export function staticModelId({ tokenizer, table, ...rest }: StaticModel): string {
  const hash = createHash("sha256").update(JSON.stringify([packTokenizer(tokenizer), rest]));
  return `static-${hash.update(table.scales).update(table.values).digest("hex").slice(0, 16)}`;
}

/**
 * Writes a folder that `loadEncoder` opens. Its `table.bin` holds the float32 scales, then the values,
 * and its `pieces.json` the packed tokenizer.
 */
export async function saveStaticModel(folder: string, model: StaticModel): Promise<void> {
  const { tokenizer, table, ...rest } = model;
  const meta: StaticMeta = {
    ...STATIC_FORMAT,
    id: staticModelId(model),
    dimensions: table.dimensions,
    ...rest,
  };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "pieces.json"), JSON.stringify(packTokenizer(tokenizer)));
  await writeFile(join(folder, "table.bin"), [table.scales, table.values]);
  await writeFile(join(folder, "meta.json"), `${JSON.stringify(meta)}\n`);
}

/** Reads what {@link saveStaticModel} wrote. */
export async function readStaticModel(folder: string): Promise<{ id: string; model: StaticModel }> {
  const {
    kind: _kind,
    format: _format,
    id,
    dimensions,
    ...rest
  } = await readModelMeta<StaticMeta>(folder, STATIC_FORMAT);
  const tokenizer = await readModelJson<object>(folder, "pieces.json");
  const { buffer, byteOffset, length } = await readModelFile(folder, "table.bin");
  const rows = length / (4 + dimensions);
  if (rows === 0 || !Number.isInteger(rows))
    throw damagedModelFile(folder, "table.bin", "it is truncated");
  const scales = new Float32Array(buffer, byteOffset, rows);
  const values = new Int8Array(buffer, byteOffset + scales.byteLength, rows * dimensions);
  return { id, model: { tokenizer, table: { dimensions, scales, values }, ...rest } };
}
