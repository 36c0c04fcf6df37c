import { batchByLength, openSession, readModelMeta } from "@sdu/runtime";
import { type FolderMeta, LABELS } from "@sdu/text";
import { Lexicon } from "../lexicon.js";
import type { WordTagger } from "../word-tagger.js";
import { COMPACT_FEATURE_SIZES, compactFeaturizer } from "./features.js";

export const COMPACT_FORMAT: FolderMeta = { kind: "compact-tagger", format: 1 };

const WORDS_IN_A_RUN = 1024;

/** Loads a compact tagger: dilated convolutions over features of the words and their letters. */
export async function loadCompactTagger(folder: string): Promise<WordTagger> {
  await readModelMeta(folder, COMPACT_FORMAT);
  const featurize = compactFeaturizer(await Lexicon.load(folder));
  const session = await openSession(folder, "model.onnx");
  const width = COMPACT_FEATURE_SIZES.length;
  return {
    async logits(passages, { signal } = {}) {
      const lengths = passages.map(({ words }) => words.length);
      const results = passages.map(() => new Float32Array(0));
      for (const batch of batchByLength(lengths, WORDS_IN_A_RUN)) {
        signal?.throwIfAborted();
        const longest = lengths[batch[0]!]!;
        const features = new Int32Array(batch.length * longest * width);
        const mask = new Float32Array(batch.length * longest);
        for (const [row, index] of batch.entries()) {
          features.set(featurize(passages[index]!), row * longest * width);
          mask.fill(1, row * longest, row * longest + lengths[index]!);
        }
        const { data } = await session.run({
          features: { data: features, dims: [batch.length, longest, width] },
          mask: { data: mask, dims: [batch.length, longest] },
        });
        for (const [row, index] of batch.entries()) {
          const start = row * longest * LABELS.length;
          results[index] = data.slice(start, start + lengths[index]! * LABELS.length);
        }
      }
      return results;
    },
    close: () => session.close(),
  };
}
