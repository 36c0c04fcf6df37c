import type { Encoder } from "@sdu/encoders";
import { type Hit, tally } from "@sdu/retrieval";
import { expansionKey, shortFormKey } from "@sdu/text";
import { authorityOf } from "./authority.js";
import { mentionForms } from "./mention-forms.js";
import { commonSpelling } from "./spelling.js";
import { type LearnedRow, type LearnedStore, openLearnedStore } from "./store.js";
import type { LearnedSense } from "./weigh-learned.js";

interface OpenIndex {
  readonly store: LearnedStore;
  readonly forms: ReadonlySet<string>;
  readonly authority: number;
}

type Found = Hit<LearnedRow> & Pick<OpenIndex, "authority">;

/** The examples that each index gives for a usage. The odds of `weighLearned` were fitted to it. */
const NEAREST = 32;

/** The indexes that a user has learned, searched as one. */
export class LearnedIndexes {
  /** The forms that a tagger should find whatever their shape. */
  readonly mentionForms: readonly string[];

  private constructor(
    private readonly indexes: readonly OpenIndex[],
    private readonly encoder: Encoder,
    words: readonly string[],
  ) {
    this.mentionForms = indexes.flatMap(({ forms, authority }) =>
      mentionForms([...forms], { words, hasAuthority: authority >= 0.5 }),
    );
  }

  /**
   * Opens folders and `postgres://` URLs, and throws unless `encoder` made them all. `words` are a
   * corpus's words in lower case, the most frequent first.
   */
  static async open(
    places: readonly string[],
    { encoder, words }: { encoder: Encoder; words: readonly string[] },
  ): Promise<LearnedIndexes> {
    const stores: LearnedStore[] = [];
    const indexes: OpenIndex[] = [];
    try {
      for (const place of new Set(places)) {
        const store = await openLearnedStore(place, { encoder });
        stores.push(store);
        const forms = await store.groups();
        indexes.push({ store, forms: new Set(forms), authority: await authorityOf(store, forms) });
      }
    } catch (error) {
      await Promise.all(stores.map((store) => store.close()));
      throw error;
    }
    return new LearnedIndexes(indexes, encoder, words);
  }

  has(shortForm: string): boolean {
    return this.indexes.some(({ forms }) => forms.has(shortFormKey(shortForm)));
  }

  /** For each query, the meanings of its nearest examples. Each index is searched once for them all. */
  async compare(
    queries: readonly { shortForm: string; vector: Float32Array }[],
    options: { signal?: AbortSignal } = {},
  ): Promise<LearnedSense[][]> {
    const found: Found[][] = queries.map(() => []);
    const grouped = queries.map(({ shortForm, vector }, at) => ({
      group: shortFormKey(shortForm),
      vector,
      at,
    }));
    for (const { store, forms, authority } of this.indexes) {
      const asked = grouped.filter(({ group }) => forms.has(group));
      const hits = await store.searchAll(asked, { k: NEAREST, signal: options.signal });
      for (const [row, { at }] of asked.entries())
        for (const hit of hits[row]!) found[at]!.push({ ...hit, authority });
    }
    const senses = found.map(toSenses);
    const expansions = [...new Set(senses.flat().map(({ expansion }) => expansion))];
    const vectors = await this.encoder.encode(expansions, options);
    const glosses = new Map(expansions.map((expansion, at) => [expansion, vectors[at]!]));
    return queries.map(({ vector }, at) =>
      senses[at]!.map((sense) => ({
        ...sense,
        fit: glosses.get(sense.expansion)!.reduce((dot, x, row) => dot + x * vector[row]!, 0),
      })),
    );
  }

  /** Frees the connections to databases. */
  async close(): Promise<void> {
    await Promise.all(this.indexes.map(({ store }) => store.close()));
  }
}

function toSenses(found: readonly Found[]): Omit<LearnedSense, "fit">[] {
  const nearestFirst = found.toSorted((a, b) => b.similarity - a.similarity);
  return tally(nearestFirst, { label: ({ expansion }) => expansionKey(expansion) }).map((votes) => {
    const hits = votes.hits as readonly Found[];
    const { item, similarity } = hits[0]!;
    return {
      expansion: commonSpelling(hits.map((hit) => hit.item)),
      count: hits.length,
      similarity,
      meanSimilarity: hits.reduce((sum, hit) => sum + hit.similarity, 0) / hits.length,
      source: item.source,
      authority: Math.max(...hits.map((hit) => hit.authority)),
    };
  });
}
