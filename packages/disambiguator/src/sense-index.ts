import type { Encoder } from "@sdu/encoders";
import type { VectorIndex } from "@sdu/retrieval";
import { memoize, shortFormKey } from "@sdu/text";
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
}

/** A meaning in a sense index. The object lasts from one comparison to the next, so it can key a cache. */
export interface Meaning extends Pick<Sense, "expansion" | "count"> {
  /** The rare words that its examples use, packed. */
  readonly keywords: string;
}

/** A sense, and the meaning that it is of. */
export interface IndexedSense extends Sense {
  readonly meaning: Meaning;
}

/** A meaning, with its rows and where each is among those of its acronym. */
interface Entry extends Meaning {
  count: number;
  keywords: string;
  readonly rows: { readonly at: number; readonly examples: number; readonly source: string }[];
}

/** Enough for nearly every use in a corpus, and few enough to keep memory flat. */
const CACHED_ACRONYMS = 8000;

/** The meanings of acronyms, each with vectors of contexts in which it was seen. */
export class SenseIndex {
  readonly #entriesOf: (group: string) => readonly Entry[];

  private constructor(private readonly index: VectorIndex<SenseRow>) {
    this.#entriesOf = memoize((group) => toEntries(index.items(group), group), CACHED_ACRONYMS);
  }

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
    return this.#entriesOf(shortFormKey(shortForm))
      .map(({ expansion, count }) => ({ expansion, count }))
      .sort((a, b) => b.count - a.count);
  }

  /** Every meaning of a short form, the nearest to a context's vector first. */
  compare({ shortForm, vector }: { shortForm: string; vector: Float32Array }): IndexedSense[] {
    const group = shortFormKey(shortForm);
    const entries = this.#entriesOf(group);
    if (entries.length === 0) return [];
    const similarities = this.index.similarities(vector, group);
    const senses: IndexedSense[] = [];
    for (const meaning of entries) {
      const { expansion, count, rows } = meaning;
      let nearest = rows[0]!;
      let sum = 0;
      for (const row of rows) {
        sum += row.examples * similarities[row.at]!;
        if (similarities[row.at]! > similarities[nearest.at]!) nearest = row;
      }
      const similarity = similarities[nearest.at]!;
      senses.push({
        expansion,
        count,
        similarity,
        meanSimilarity: sum / count,
        source: nearest.source,
        meaning,
      });
    }
    return senses.sort((a, b) => b.similarity - a.similarity);
  }
}

function toEntries(rows: readonly SenseRow[], group: string): Entry[] {
  const entries = new Map<string, Entry>();
  const version = /^\D+\d/.exec(group)?.[0];
  for (const [at, [expansion, examples, source, keywords]] of rows.entries()) {
    // Mining takes some names for definitions: "CIFAR-100 (CIFAR-10)", "GPT-5 variants (GPT-5)".
    if (version && expansion.startsWith(version)) continue;
    const entry = entries.get(expansion) ?? { expansion, count: 0, keywords: "", rows: [] };
    entry.count += examples;
    entry.keywords ||= keywords ?? "";
    entry.rows.push({ at, examples, source });
    entries.set(expansion, entry);
  }
  return [...entries.values()];
}
