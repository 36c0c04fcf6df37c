import { copyFile, mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import {
  COMPACT_FEATURE_SIZES,
  COMPACT_FORMAT,
  compactFeaturizer,
  PairRanker,
  splitSentencePassages,
} from "@sdu/tagger/training";
import { batches, LABELS, type Label, seededRandom } from "@sdu/text";
import { runPython } from "../python.js";
import { concatenate, writeTensors } from "../tensors.js";
import { step, type Workspace, writeMeta } from "../workspace.js";

/** A sentence to learn from. The words at the `doubtful` indexes are left out of the loss. */
export interface LabelledSentence {
  readonly tokens: readonly string[];
  readonly labels: readonly Label[];
  readonly doubtful?: readonly number[];
}

/** The label that PyTorch's loss skips. */
export const IGNORED = -100;

/** The index in `LABELS` of each word's label, or `IGNORED`. */
export function labelIds({ labels, doubtful = [] }: LabelledSentence): number[] {
  return labels.map((label, index) => (doubtful.includes(index) ? IGNORED : LABELS.indexOf(label)));
}

export interface CompactRun {
  /** Its folder in the workspace. */
  readonly name: string;
  readonly sentences: () => Promise<readonly LabelledSentence[]>;
  /** The folder of the pair ranker that gives the hints and the lexicon. */
  readonly ranker: string;
  /** The share of sentences that get no hints, so that the network also learns to read the letters. */
  readonly withoutHints: number;
  /** The flags of `sdu_training.compact`. */
  readonly flags: {
    epochs: number;
    start?: string;
    rate?: number;
    dropout?: number;
    adversary?: number;
    seed?: number;
  };
}

/** Trains a compact tagger, and returns its folder. Another run can start from that folder. */
export function trainCompact(workspace: Workspace, run: CompactRun): Promise<string> {
  return step(workspace, run.name, async (out) => {
    await mkdir(out, { recursive: true });
    const tensors = join(out, "data.safetensors");
    await writeSentences(tensors, run, workspace.seed);
    await runPython("compact", { tensors, out, seed: workspace.seed, ...run.flags });
    await Promise.all([tensors, join(out, "checkpoint.pt")].map((file) => rm(file)));
    await copyFile(join(run.ranker, "lexicon.json"), join(out, "lexicon.json"));
    await writeMeta(out, COMPACT_FORMAT);
  });
}

async function writeSentences(path: string, run: CompactRun, seed: number): Promise<void> {
  const ranker = await PairRanker.load(run.ranker);
  const featurize = compactFeaturizer(ranker.lexicon);
  const random = seededRandom(seed);
  const inputs: Int32Array[] = [];
  const labels: number[][] = [];
  for await (const batch of batches(await run.sentences(), { limit: 1024 })) {
    const passages = await splitSentencePassages(
      batch.map(({ tokens }) => tokens),
      ranker,
    );
    for (const [index, sentence] of batch.entries()) {
      // Of the rare sentence that needs several windows, the first is enough to learn from.
      const [passage] = passages[index]!;
      if (!passage) continue;
      const hints =
        random() < run.withoutHints ? passage.hints.map((): Label => "O") : passage.hints;
      inputs.push(featurize({ words: passage.words, hints }));
      labels.push(labelIds(sentence).slice(0, hints.length));
    }
  }
  await ranker.close();
  await writeTensors(path, {
    inputs: { data: concatenate(inputs, Int32Array), width: COMPACT_FEATURE_SIZES.length },
    labels: { data: concatenate(labels, Int32Array) },
    lengths: { data: Int32Array.from(labels, ({ length }) => length) },
    sizes: { data: Int32Array.from(COMPACT_FEATURE_SIZES) },
  });
}
