import { existsSync } from "node:fs";
import { join } from "node:path";
import { readModelJson, type Tensor } from "@sdu/runtime";
import { SduError } from "@sdu/text";

/** The files in which a Sentence Transformer says how it turns token outputs into one vector. */
export const POOLING_FILES: readonly string[] = [
  "modules.json",
  "1_Pooling/config.json",
  "sentence_bert_config.json",
  "tokenizer_config.json",
];

/** Pools one dimension, given its value at each position. */
type Pool = (values: readonly number[]) => number;

const sum: Pool = (values) => values.reduce((total, value) => total + value, 0);

/** By name, in the order in which the Python library joins several, with the older names of their flags. */
const POOLS: Readonly<Record<string, readonly [flag: string, pool: Pool]>> = {
  cls: ["cls_token", (values) => values[0]!],
  max: ["max_tokens", (values) => Math.max(...values)],
  mean: ["mean_tokens", (values) => sum(values) / values.length],
  mean_sqrt_len_tokens: [
    "mean_sqrt_len_tokens",
    (values) => sum(values) / Math.sqrt(values.length),
  ],
  weightedmean: [
    "weightedmean_tokens",
    (values) =>
      (2 * sum(values.map((value, at) => value * (at + 1)))) /
      (values.length * (values.length + 1)),
  ],
  lasttoken: ["lasttoken", (values) => values.at(-1)!],
};

export interface Pooling {
  readonly modes: readonly string[];
  /** The most positions that the model was meant to read. */
  readonly longest: number;
}

/** A folder's own pooling. Like the Python library, it takes the mean where a folder names none. */
export async function readPooling(folder: string): Promise<Pooling> {
  const read = async <T>(name: string): Promise<T | undefined> =>
    existsSync(join(folder, name)) ? readModelJson<T>(folder, name) : undefined;
  const unsupported = (what: string): SduError =>
    new SduError("INVALID_MODEL", `${folder}: ${what} is not supported.`, {
      remedy: "Give a model that only pools and normalises.",
    });
  const modules = (await read<{ type: string }[]>("modules.json")) ?? [];
  const other = modules.find(({ type }) => !/\.(?:Transformer|Pooling|Normalize)$/.test(type));
  if (other) throw unsupported(`the module ${other.type}`);
  const config = (await read<Record<string, unknown>>("1_Pooling/config.json")) ?? {
    pooling_mode: "mean",
  };
  const flagged = Object.keys(POOLS).filter((mode) => config[`pooling_mode_${POOLS[mode]![0]}`]);
  const modes = config.pooling_mode ? [config.pooling_mode].flat().map(String) : flagged;
  if (modes.length === 0 || modes.some((mode) => !Object.hasOwn(POOLS, mode)))
    throw unsupported(`the pooling "${modes}"`);
  const own = (await read<{ max_seq_length?: number }>("sentence_bert_config.json"))
    ?.max_seq_length;
  const tokenizers = (await read<{ model_max_length?: number }>("tokenizer_config.json"))
    ?.model_max_length;
  return { modes, longest: own ?? tokenizers ?? Infinity };
}

/** One vector from a row of outputs for each position. */
export function pool({ data, dims }: Tensor<Float32Array>, modes: readonly string[]): Float32Array {
  const [length, width] = dims as [number, number];
  const pooled = new Float32Array(width * modes.length);
  const values = new Array<number>(length).fill(0);
  for (let dimension = 0; dimension < width; dimension++) {
    for (let at = 0; at < length; at++) values[at] = data[at * width + dimension]!;
    for (const [index, mode] of modes.entries())
      pooled[index * width + dimension] = POOLS[mode]![1](values);
  }
  return pooled;
}
