import { readModelJson } from "@sdu/runtime";
import type { WordKnowledge } from "@sdu/text";

/** The contents of `lexicon.json`: one entry a word in each column, most frequent word first. */
export interface LexiconData {
  /** In lower case. */
  readonly words: readonly string[];
  /** The percentage of a word's uses, away from the start of a sentence, that are in lower case. */
  readonly lower: readonly number[];
  /** The percentage that are all in capitals. */
  readonly upper: readonly number[];
}

/** How a corpus writes its words. Every method takes a word in lower case. */
export class Lexicon implements WordKnowledge {
  readonly #ranks: ReadonlyMap<string, number>;

  constructor(readonly data: LexiconData) {
    this.#ranks = new Map(data.words.map((word, index) => [word, index + 1]));
  }

  static async load(folder: string): Promise<Lexicon> {
    return new Lexicon(await readModelJson(folder, "lexicon.json"));
  }

  /** 1 for the most frequent word, and 0 for a word that is not listed. */
  rank(word: string): number {
    return this.#ranks.get(word) ?? 0;
  }

  /** From 0 for the most frequent word to 16 for a word that is not listed. */
  rarity(word: string): number {
    const rank = this.rank(word);
    return rank === 0 ? 16 : Math.min(15, 31 - Math.clz32(rank));
  }

  /** A percentage, or -1 for a word that is not listed. */
  lowerShare(word: string): number {
    return this.data.lower[this.rank(word) - 1] ?? -1;
  }

  /** A percentage, or -1 for a word that is not listed. */
  upperShare(word: string): number {
    return this.data.upper[this.rank(word) - 1] ?? -1;
  }

  has(word: string): boolean {
    return this.#ranks.has(word);
  }

  isOrdinary(word: string): boolean {
    // Most words that are not listed are technical terms rather than names.
    return !this.has(word) || this.lowerShare(word) >= 20;
  }
}
