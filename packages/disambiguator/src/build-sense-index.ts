import type { Encoder } from "@sdu/encoders";
import { batches, detach, expansionKey, shortFormKey, WordTable } from "@sdu/text";
import { contextOf, type Usage } from "./context.js";
import { ContextReader } from "./context-reader.js";
import { SenseIndex } from "./sense-index.js";
import { SensePool } from "./sense-pool.js";

/** A usage whose meaning is known. */
export interface LabelledUsage extends Usage {
  readonly expansion: string;
  /** What an answer cites as its evidence, such as a document's id. */
  readonly source: string;
}

export interface BuildOptions {
  readonly encoder: Encoder;
  /** The corpus's words in lower case, the most frequent first. Without them, every word counts as rare. */
  readonly words?: readonly string[];
  /**
   * How many vectors a meaning with so many examples keeps; further examples are pooled into the
   * nearest. Default: one more each time the number of examples quadruples.
   */
  readonly rowsFor?: (examples: number) => number;
  readonly signal?: AbortSignal;
}

/** Builds a sense index from a stream of examples. Spellings of the same meaning are merged. */
export async function buildSenseIndex(
  examples: AsyncIterable<LabelledUsage> | Iterable<LabelledUsage>,
  options: BuildOptions,
): Promise<SenseIndex> {
  const {
    encoder,
    signal,
    rowsFor = (count: number): number => 1 + Math.floor(Math.log2(count) / 2),
  } = options;
  const reader = new ContextReader(new WordTable(options.words?.join(" ") ?? ""));
  const acronyms = new Map<string, Map<string, SensePool>>();
  for await (const batch of batches(examples, { limit: 256 })) {
    const contexts = batch.map(contextOf);
    const vectors = await encoder.encode(contexts, { signal });
    for (const [index, { shortForm, expansion, source }] of batch.entries()) {
      const [group, meaning] = [detach(shortFormKey(shortForm)), expansionKey(expansion)];
      const pools = acronyms.get(group) ?? new Map<string, SensePool>();
      const pool = pools.get(meaning) ?? new SensePool(rowsFor);
      const keywords = reader.read(contexts[index]!.text.toLowerCase()).keywords.around(group);
      pool.add(expansion, source, vectors[index]!, keywords);
      acronyms.set(group, pools.set(meaning, pool));
    }
  }
  // In order, the names compress better.
  const rows = [...acronyms.keys()]
    .sort()
    .flatMap((group) =>
      [...acronyms.get(group)!.values()].flatMap((pool) =>
        pool.rows().map((row) => ({ ...row, group })),
      ),
    );
  return SenseIndex.from(rows, encoder);
}
