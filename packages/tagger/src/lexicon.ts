import { readModelFile, readModelJson } from "@sdu/runtime";
import { type WordKnowledge, WordTable } from "@sdu/text";

/** The contents of `lexicon.json`: one entry a word in each column, most frequent word first. */
export interface LexiconData {
  /** In lower case, with spaces between. */
  readonly words: string;
  /** The percentage of a word's uses, away from the start of a sentence, that are in lower case. */
  readonly lower: readonly number[];
  /** The percentage that are all in capitals. */
  readonly upper: readonly number[];
}

let last: { bytes: Buffer; lexicon: Lexicon } | undefined;

/** How a corpus writes its words. Every method takes a word in lower case. */
export class Lexicon implements WordKnowledge {
  readonly table: WordTable;

  constructor(private readonly data: LexiconData) {
    this.table = new WordTable(data.words);
  }

  static async load(folder: string): Promise<Lexicon> {
    const bytes = await readModelFile(folder, "lexicon.json");
    // A model's ranker and its taggers have the same lexicon, each in its own folder.
    if (!last?.bytes.equals(bytes))
      last = { bytes, lexicon: new Lexicon(await readModelJson(folder, "lexicon.json")) };
    return last.lexicon;
  }

  /** 1 for the most frequent word, and 0 for a word that is not listed. */
  rank(word: string): number {
    return this.table.indexOf(word) + 1;
  }

  /** From 0 for the most frequent word to 16 for a word that is not listed. */
  rarity(word: string): number {
    const rank = this.rank(word);
    return rank === 0 ? 16 : Math.min(15, 31 - Math.clz32(rank));
  }

  /** A percentage, or -1 for a word that is not listed. */
  lowerShare(word: string): number {
    const index = this.table.indexOf(word);
    return index < 0 ? -1 : this.data.lower[index]!;
  }

  /** A percentage, or -1 for a word that is not listed. */
  upperShare(word: string): number {
    const index = this.table.indexOf(word);
    return index < 0 ? -1 : this.data.upper[index]!;
  }

  has(word: string): boolean {
    return this.rank(word) > 0;
  }

  isOrdinary(word: string): boolean {
    // Most words that are not listed are technical terms rather than names.
    return !this.has(word) || this.lowerShare(word) >= 20;
  }
}
