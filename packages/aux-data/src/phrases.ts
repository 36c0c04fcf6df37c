import {
  expansionKey,
  isAlphanumeric,
  isHyphen,
  memoize,
  type Range,
  type Span,
  shortFormKey,
  splitWords,
} from "@sdu/text";

/** A run of words, as half-open indexes, and the key that it has. */
export interface Phrase extends Range {
  readonly key: string;
}

const LONGEST_EXPANSION = 24;

/** Whether a word can stand inside an expansion without being a word of it. */
function isJoiner(word: string): boolean {
  return isHyphen(word) || ["/", "&", ",", "'s", "’s"].includes(word);
}

const wordKey = memoize((word) => (isAlphanumeric(word) ? expansionKey(word) : ""));

/** Finds expansions in text, whatever their case, hyphens, plurals or -ise and -ize. */
export class ExpansionFinder {
  /** Sorted, so that a search can stop at the first word that leads to no key. */
  readonly #keys: readonly string[];
  readonly #initials: ReadonlySet<string | undefined>;

  constructor(expansions: readonly string[]) {
    this.#keys = [...new Set(expansions.map(expansionKey))].sort();
    this.#initials = new Set(this.#keys.map((key) => key[0]));
  }

  /** The first key that is not less than `text`. */
  #keyFrom(text: string): string | undefined {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#keys[middle]! < text) low = middle + 1;
      else high = middle;
    }
    return this.#keys[low];
  }

  /** Every occurrence, by start and then by length. They can overlap. */
  find(words: readonly Span[]): Phrase[] {
    const found: Phrase[] = [];
    for (let start = 0; start < words.length; start++) {
      if (!this.#initials.has(words[start]!.text[0]!.toLowerCase())) continue;
      let key = "";
      for (let index = start; index < Math.min(words.length, start + LONGEST_EXPANSION); index++) {
        if (index > start && isJoiner(words[index]!.text)) continue;
        const part = wordKey(words[index]!.text);
        key += part;
        const nearest = part ? this.#keyFrom(key) : undefined;
        if (!nearest?.startsWith(key)) break;
        if (nearest === key) found.push({ start, end: index + 1, key });
      }
    }
    return found;
  }
}

/** Finds short forms in text, in the singular or the plural. Case counts. */
export class ShortFormFinder {
  readonly #keys = new Set<string>();
  readonly #initials = new Set<string | undefined>();
  #longest = 1;

  constructor(shortForms: Iterable<string>) {
    for (const shortForm of shortForms) {
      this.#keys.add(shortFormKey(shortForm));
      this.#initials.add(shortForm[0]);
      this.#longest = Math.max(this.#longest, Math.min(7, splitWords(shortForm).length));
    }
  }

  /** The occurrences in order, without overlaps: `GC-MS` rather than `GC`, if both are known. */
  find(text: string, words: readonly Span[]): Phrase[] {
    const found: Phrase[] = [];
    for (let start = 0; start < words.length; start++) {
      if (!this.#initials.has(words[start]!.text[0])) continue;
      let best: Phrase | undefined;
      for (let end = start + 1; end <= Math.min(words.length, start + this.#longest); end++) {
        const key = shortFormKey(text.slice(words[start]!.start, words[end - 1]!.end));
        if (this.#keys.has(key)) best = { start, end, key };
        // Only a form with a capital goes on over a space: HFA 1987.
        if (
          words[end]?.start !== words[end - 1]!.end &&
          (end > start + 2 || key === key.toLowerCase())
        )
          break;
      }
      if (!best) continue;
      found.push(best);
      start = best.end - 1;
    }
    return found;
  }
}

/** The characters that a run of words covers. */
export function characterRange(words: readonly Span[], { start, end }: Range): Range {
  return { start: words[start]!.start, end: words[end - 1]!.end };
}
