import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { LABELS, type Label } from "@sdu/text";
import { runPython } from "../python.js";
import { type Column, concatenate, writeTensors } from "../tensors.js";

/** A sentence to learn from. The words at the `doubtful` indexes are left out of the loss. */
export interface LabelledSentence {
  readonly tokens: readonly string[];
  readonly labels: readonly Label[];
  readonly doubtful?: readonly number[];
}

/** A sequence as Python sees it: a row of inputs and a label for each position. */
export interface Sequence {
  readonly inputs: ArrayLike<number>;
  readonly labels: readonly number[];
}

/** The label that PyTorch's loss skips. */
export const IGNORED = -100;

/** The index in `LABELS` of each word's label, or `IGNORED`. */
export function labelIds({ labels, doubtful = [] }: LabelledSentence): number[] {
  return labels.map((label, index) => (doubtful.includes(index) ? IGNORED : LABELS.indexOf(label)));
}

/** Has a Python module fit a tagger to sequences in the folder `out`, from a checkpoint if one is there. */
export async function fitSequences(
  module: string,
  sequences: readonly Sequence[],
  options: { out: string; flags: Parameters<typeof runPython>[1]; extra?: Record<string, Column> },
): Promise<void> {
  const { out, flags, extra } = options;
  await mkdir(out, { recursive: true });
  const tensors = join(out, "data.safetensors");
  const width = sequences[0]!.inputs.length / sequences[0]!.labels.length;
  await writeTensors(tensors, {
    inputs: {
      data: concatenate(
        sequences.map(({ inputs }) => inputs),
        Int32Array,
      ),
      width,
    },
    labels: {
      data: concatenate(
        sequences.map(({ labels }) => labels),
        Int32Array,
      ),
    },
    lengths: { data: Int32Array.from(sequences, ({ labels }) => labels.length) },
    ...extra,
  });
  await runPython(module, { tensors, out, ...flags });
  await Promise.all([tensors, join(out, "checkpoint.pt")].map((file) => rm(file)));
}
