import { rm } from "node:fs/promises";
import { runPython } from "./python.js";
import { concatenate, writeTensors } from "./tensors.js";

/** A row of features for each option, the index of the right one or -1, and a weight in the loss. */
export interface OptionGroup {
  readonly features: readonly (readonly number[])[];
  readonly answer: number;
  readonly weight: number;
}

/**
 * Fits boosted trees that choose among options, and writes the ONNX model that `rankOptions` runs.
 * With `tuning`, a second set of trees is fitted to those groups, on top of the first.
 */
export async function fitTrees(
  groups: Iterable<OptionGroup>,
  options: {
    out: string;
    seed: number;
    trees: number;
    leaves: number;
    tuning?: Iterable<OptionGroup>;
  },
): Promise<void> {
  const tensors = await writeGroups(`${options.out}.safetensors`, groups);
  const tuning =
    options.tuning && (await writeGroups(`${options.out}.tuning.safetensors`, options.tuning));
  await runPython("trees", { ...options, tensors, tuning });
  for (const file of [tensors, tuning]) if (file) await rm(file);
}

async function writeGroups(path: string, groups: Iterable<OptionGroup>): Promise<string> {
  const rows: Float32Array[] = [];
  const columns: Record<"sizes" | "answers" | "weights", number[]> = {
    sizes: [],
    answers: [],
    weights: [],
  };
  for (const { features, answer, weight } of groups) {
    rows.push(Float32Array.from(features.flat()));
    columns.sizes.push(features.length);
    columns.answers.push(answer);
    columns.weights.push(weight);
  }
  await writeTensors(path, {
    features: { data: concatenate(rows, Float32Array), width: rows[0]!.length / columns.sizes[0]! },
    sizes: { data: Int32Array.from(columns.sizes) },
    answers: { data: Int32Array.from(columns.answers) },
    weights: { data: Float32Array.from(columns.weights) },
  });
  return path;
}

/** Fits a small network that chooses among options: on a few smooth features, it needs less data than trees. */
export async function fitNetwork(
  groups: Iterable<OptionGroup>,
  options: { out: string; seed: number },
): Promise<void> {
  const tensors = await writeGroups(`${options.out}.safetensors`, groups);
  await runPython("options", { ...options, tensors });
  await rm(tensors);
}
