import { memoizeInPlace, WordTable } from "@sdu/text";
import { Keywords, keywordHash, rarityOf } from "./keywords.js";
import { likeness, type RegisterData } from "./register.js";

/** What a context's words say, apart from its vector. */
export interface ContextWords {
  /** They last until the reader reads again. */
  readonly keywords: Keywords;
  /** The chance that the context is of the corpus's kind. */
  readonly likeness: number;
  /** Its length with one space for each run of marks and spaces. */
  readonly length: number;
}

// What is known of a word is packed in one integer. From the top: its rank plus one, or 0, in 21
// bits; its register in tenths, in 8; and these flags.
const [IS_LETTERS, MAY_BE_KEYWORD, STARTS_WITH_DIGIT] = [1, 2, 4];

/** Reads a context's keywords and register in one pass. */
export class ContextReader {
  readonly #wordAt: (text: string, start: number, end: number) => number;
  readonly #keywords = new Keywords();

  /** `words` are a corpus's words in lower case, the most frequent first. */
  constructor(words: WordTable, register: RegisterData = { words: "", scores: [] }) {
    const scored = new WordTable(register.words);
    this.#wordAt = memoizeInPlace((word) => {
      const keyword = word.charCodeAt(0) <= 57 ? word.replace(/^\d+/, "") : word;
      const rank = words.indexOf(keyword);
      const index = scored.indexOf(word);
      const tenths = index < 0 ? 0 : Math.round(10 * register.scores[index]!);
      const flags =
        (/\d/.test(word) ? 0 : IS_LETTERS) |
        (keyword.length > 1 && rarityOf(rank) > 0 ? MAY_BE_KEYWORD : 0) |
        (keyword === word ? 0 : STARTS_WITH_DIGIT);
      return ((rank + 1) << 11) | ((tenths + 128) << 3) | flags;
    });
  }

  /** `text` is in lower case. */
  read(text: string): ContextWords {
    const keywords = this.#keywords;
    keywords.clear();
    let tenths = 0;
    let count = 0;
    let length = 1;
    for (let start = 0; start < text.length; start++) {
      let end = start;
      for (; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code >= 97 ? code > 122 : code < 48 || code > 57) break;
      }
      if (end > start) length += end - start + 1;
      if (end - start > 1) {
        const word = this.#wordAt(text, start, end);
        if (word & STARTS_WITH_DIGIT) while (start < end && text.charCodeAt(start) <= 57) start++;
        if (word & MAY_BE_KEYWORD) keywords.add(keywordHash(text, start, end), (word >>> 11) - 1);
        if (word & IS_LETTERS) {
          tenths += ((word >> 3) & 255) - 128;
          count++;
        }
      }
      start = end;
    }
    return { keywords, likeness: likeness(tenths / 10, count), length };
  }
}
