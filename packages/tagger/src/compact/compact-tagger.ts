import { batchByLength, type DeviceOptions, openSession, readModelMeta } from "@sdu/runtime";
import { type FolderMeta, LABELS, Lazy } from "@sdu/text";
import { Lexicon } from "../lexicon.js";
import type { WordTagger } from "../word-tagger.js";
import { COMPACT_FEATURE_SIZES, compactFeaturizer } from "./features.js";

export const COMPACT_FORMAT: FolderMeta = { kind: "compact-tagger", format: 1 };

/** The `meta.json` of a compact tagger's folder. */
export interface CompactMeta extends FolderMeta, Pick<WordTagger, "followsShapes"> {}

/** On a CPU, few, so that little is padding; on a GPU, enough to fill it. */
const WORDS_IN_A_RUN = { cpu: 192, cuda: 131_072 };

/** Loads a compact tagger: dilated convolutions over features of the words and their letters. */
export async function loadCompactTagger(
  folder: string,
  options: DeviceOptions & { lazy?: boolean },
): Promise<WordTagger> {
  const { followsShapes } = await readModelMeta<CompactMeta>(folder, COMPACT_FORMAT);
  // Its features cost more than the network does, so a GPU helps too little to be worth starting.
  const device = options.device === "cuda" ? "cuda" : "cpu";
  const model = new Lazy(async () => ({
    featurize: compactFeaturizer(await Lexicon.load(folder)),
    session: await openSession(folder, "model.onnx", { device, threads: options.threads }),
  }));
  if (!options.lazy || device === "cuda") await model.get();
  const width = COMPACT_FEATURE_SIZES.length;
  return {
    followsShapes,
    async logits(passages, { signal } = {}) {
      const { featurize, session } = await model.get();
      const lengths = passages.map(({ words }) => words.length);
      const results = passages.map(() => new Float32Array(0));
      for (const batch of batchByLength(lengths, WORDS_IN_A_RUN[device])) {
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
    close: () => model.close(({ session }) => session.close()),
  };
}
