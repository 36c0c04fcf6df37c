import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import {
  COMPACT_FEATURE_SIZES,
  COMPACT_FORMAT,
  type CompactMeta,
  compactFeaturizer,
  PairRanker,
  splitSentencePassages,
} from "@sdu/tagger/training";
import { type Label, seededRandom, slices } from "@sdu/text";
import { step, type Workspace, writeMeta } from "../workspace.js";
import { fitSequences, type LabelledSentence, labelIds, type Sequence } from "./sequences.js";

export interface CompactRun extends Pick<CompactMeta, "followsShapes"> {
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
    const { seed } = workspace;
    const extra = { sizes: { data: Int32Array.from(COMPACT_FEATURE_SIZES) } };
    await fitSequences("compact", await toSequences(run, seed), {
      out,
      flags: { seed, ...run.flags },
      extra,
    });
    await copyFile(join(run.ranker, "lexicon.json"), join(out, "lexicon.json"));
    await writeMeta(out, {
      ...COMPACT_FORMAT,
      followsShapes: run.followsShapes,
    } satisfies CompactMeta);
  });
}

async function toSequences(run: CompactRun, seed: number): Promise<Sequence[]> {
  const ranker = await PairRanker.load(run.ranker);
  const featurize = compactFeaturizer(ranker.lexicon);
  const random = seededRandom(seed);
  const sequences: Sequence[] = [];
  for (const batch of slices(await run.sentences(), { limit: 1024 })) {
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
      sequences.push({
        inputs: featurize({ words: passage.words, hints }),
        labels: labelIds(sentence).slice(0, hints.length),
      });
    }
  }
  await ranker.close();
  return sequences;
}
