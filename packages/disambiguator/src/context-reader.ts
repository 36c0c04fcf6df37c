import { memoizeInPlace, WordTable } from "@sdu/text";
import { type Keywords, keywordHash, rarityOf } from "./keywords.js";
import { likeness, type RegisterData } from "./register.js";

/** What a context's words say, apart from its vector. */
export interface ContextWords {
  readonly keywords: Keywords;
  /** The chance that the context is of the corpus's kind. */
  readonly likeness: number;
}

interface Word {
  /** That of its keyword, if it has one. */
  readonly hash: number;
  /** 0 if it is no keyword. */
  readonly rarity: number;
  /** `undefined` unless it is a word of letters. */
  readonly leaning: number | undefined;
}

const isAlphanumeric = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 48 && code <= 57);

/** Reads a context's keywords and register in one pass. */
export class ContextReader {
  readonly #wordAt: (text: string, start: number, end: number) => Word;

  /** `words` are a corpus's words in lower case, the most frequent first. */
  constructor(words: WordTable, register: RegisterData = { words: "", scores: [] }) {
    const scored = new WordTable(register.words);
    this.#wordAt = memoizeInPlace((written) => {
      const word = written.toLowerCase();
      const keyword = word.replace(/^\d+/, "");
      const index = scored.indexOf(word);
      return {
        hash: keywordHash(keyword),
        rarity: keyword.length < 2 ? 0 : rarityOf(words.indexOf(keyword)),
        leaning: /^[a-z]{2,}$/.test(word) ? (index < 0 ? 0 : register.scores[index]) : undefined,
      };
    });
  }

  read(text: string): ContextWords {
    const keywords = new Map<number, number>();
    let leanings = 0;
    let count = 0;
    for (let start = 0; start < text.length; start++) {
      let end = start;
      while (end < text.length && isAlphanumeric(text.charCodeAt(end))) end++;
      if (end - start > 1) {
        const { hash, rarity, leaning } = this.#wordAt(text, start, end);
        if (rarity > 0) keywords.set(hash, rarity);
        if (leaning !== undefined) {
          leanings += leaning;
          count++;
        }
      }
      start = end;
    }
    return { keywords, likeness: likeness(leanings, count) };
  }
}
