import type { Encoder } from "@sdu/encoders";
import { type Hit, tally, type VectorIndex } from "@sdu/retrieval";
import { shortFormKey } from "@sdu/text";
import { createIndex, loadIndex } from "./encoder-index.js";

/**
 * A row of a sense index: one example, or several alike ones pooled, and the document of one of
 * them. The first row of a meaning also has the meaning's packed keywords.
 */
export type SenseRow = readonly [
  expansion: string,
  examples: number,
  source: string,
  keywords?: string,
];

/** A meaning of an acronym, and how its examples compare with a context. */
export interface Sense {
  readonly expansion: string;
  /** How many examples it has. */
  readonly count: number;
  /** The cosine of its nearest row. */
  readonly similarity: number;
  /** The mean cosine of its rows, weighted by their examples. */
  readonly meanSimilarity: number;
  /** The document of its nearest row. */
  readonly source: string;
  /** The rare words that its examples use, packed. */
  readonly keywords: string;
}

/** The meanings of acronyms, each with vectors of contexts in which it was seen. */
export class SenseIndex {
  private constructor(private readonly index: VectorIndex<SenseRow>) {}

  /** An index of rows whose vectors `encoder` made. A row's group is the key of its short form. */
  static from(
    rows: readonly { group: string; item: SenseRow; vector: Float32Array }[],
    encoder: Pick<Encoder, "id" | "dimensions">,
  ): SenseIndex {
    const entries = {
      items: rows.map(({ item }) => item),
      vectors: rows.map(({ vector }) => vector),
      groups: rows.map(({ group }) => group),
    };
    const index = createIndex<SenseRow>(encoder, "sense");
    index.add(entries);
    return new SenseIndex(index);
  }

  /** Opens a saved index. Throws unless `encoder` is the one that made it. */
  static async load(folder: string, encoder: Pick<Encoder, "id">): Promise<SenseIndex> {
    return new SenseIndex(await loadIndex(folder, encoder, "sense"));
  }

  save(folder: string): Promise<void> {
    return this.index.save(folder);
  }

  /** How many rows it has. */
  get size(): number {
    return this.index.size;
  }

  /** Whether it holds any meaning of a short form. */
  has(shortForm: string): boolean {
    return this.index.hasGroup(shortFormKey(shortForm));
  }

  /** The meanings of a short form, the most frequent first. */
  meanings(shortForm: string): Pick<Sense, "expansion" | "count">[] {
    const counts = new Map<string, number>();
    for (const [expansion, examples] of this.index.items(shortFormKey(shortForm))) {
      counts.set(expansion, (counts.get(expansion) ?? 0) + examples);
    }
    return [...counts]
      .map(([expansion, count]) => ({ expansion, count }))
      .sort((a, b) => b.count - a.count);
  }

  /** For each query, every meaning of its short form, the nearest first. */
  async compare(
    queries: readonly { shortForm: string; vector: Float32Array }[],
  ): Promise<Sense[][]> {
    const grouped = queries.map(({ shortForm, vector }) => ({
      vector,
      group: shortFormKey(shortForm),
    }));
    return (await this.index.searchAll(grouped, { k: Infinity })).map((hits) =>
      tally(hits, { label: ([expansion]) => expansion })
        .map((votes) => toSense(votes.hits))
        .sort((a, b) => b.similarity - a.similarity),
    );
  }
}

function toSense(hits: readonly Hit<SenseRow>[]): Sense {
  const {
    item: [expansion, , source],
    similarity,
  } = hits[0]!;
  const count = hits.reduce((sum, { item }) => sum + item[1], 0);
  const meanSimilarity = hits.reduce((sum, hit) => sum + hit.item[1] * hit.similarity, 0) / count;
  const keywords = hits.find(({ item }) => item[3])?.item[3] ?? "";
  return { expansion, count, similarity, meanSimilarity, source, keywords };
}
