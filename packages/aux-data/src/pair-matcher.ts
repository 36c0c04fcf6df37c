import { expansionKey, type Span, shortFormKey, splitSentences } from "@sdu/text";
import type { AcronymPair } from "./mine.js";
import { ExpansionFinder, type Phrase, ShortFormFinder } from "./phrases.js";

/** The known short forms and expansions in one sentence. */
export interface MatchedSentence {
  readonly words: readonly Span[];
  /** Each with the keys of those of its expansions that are anywhere in the document. */
  readonly shorts: readonly (Phrase & { readonly meanings: readonly string[] })[];
  readonly longs: readonly Phrase[];
}

/** Finds where a document holds both an acronym and one of its expansions: what AuxAI and AuxAD rest on. */
export class PairMatcher {
  readonly #meanings = new Map<string, Set<string>>();
  readonly #shortForms: ShortFormFinder;
  readonly #expansions: ExpansionFinder;

  /** `others` are short forms to find even though no pair has them. */
  constructor(pairs: readonly AcronymPair[], others: Iterable<string> = []) {
    for (const { shortForm, expansion } of pairs) {
      const key = shortFormKey(shortForm);
      this.#meanings.set(
        key,
        (this.#meanings.get(key) ?? new Set<string>()).add(expansionKey(expansion)),
      );
    }
    this.#shortForms = new ShortFormFinder([...this.#meanings.keys(), ...others]);
    this.#expansions = new ExpansionFinder(pairs.map(({ expansion }) => expansion));
  }

  match(text: string): MatchedSentence[] {
    const sentences = splitSentences(text).map(({ words }) => ({
      words,
      longs: this.#expansions.find(words),
    }));
    const present = new Set(sentences.flatMap(({ longs }) => longs.map(({ key }) => key)));
    return sentences.map((sentence) => ({
      ...sentence,
      shorts: this.#shortForms.find(text, sentence.words).map((short) => ({
        ...short,
        meanings: [...(this.#meanings.get(short.key) ?? [])].filter((key) => present.has(key)),
      })),
    }));
  }
}
