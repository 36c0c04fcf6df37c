import type { SciAdExample } from "@sdu/eval";
import { expansionKey, type Range, shortFormKey, splitWords } from "@sdu/text";
import type { AcronymPair, Corpus } from "./mine.js";
import { type MatchedSentence, PairMatcher } from "./pair-matcher.js";

/**
 * - `auxad`: a sentence with the acronym, in a document that spells it out elsewhere.
 * - `substituted`: a sentence with the expansion, which is replaced by the acronym.
 * - `document`: the same, with the whole document around it.
 * - `gloss`: the acronym followed by the expansion, so that every meaning has an example.
 */
export type AuxAdKind = "auxad" | "substituted" | "document" | "gloss";

/** A labelled sentence, in the format of SciAD. */
export interface AuxAdExample extends Required<SciAdExample> {
  readonly kind: AuxAdKind;
}

export interface AuxAdOptions {
  readonly pairs: Iterable<AcronymPair>;
  /** The kinds to build, each with the most examples for one meaning. Default: `{auxad: Infinity}`, as in the paper. */
  readonly kinds?: Readonly<Partial<Record<AuxAdKind, number>>>;
}

/** A place in a sentence that is to hold an acronym of a known meaning. */
interface Place extends Range {
  readonly kind: AuxAdKind;
  readonly pair: AcronymPair;
}

/**
 * Builds AuxAD by the recipe of Egan and Bohannon (2021): where a document holds an acronym and
 * one of its expansions, its other sentences with the acronym have that meaning.
 */
export async function* buildAuxAd(
  corpus: Corpus,
  options: AuxAdOptions,
): AsyncGenerator<AuxAdExample> {
  const { kinds = { auxad: Infinity } } = options;
  const pairs = [...options.pairs];
  const matcher = new PairMatcher(pairs);
  const byMeaning = new Map<string, AcronymPair[]>();
  for (const pair of pairs) {
    const key = expansionKey(pair.expansion);
    if (!byMeaning.get(key)?.push(pair)) byMeaning.set(key, [pair]);
  }
  const counts = new Map(
    pairs.map((pair) => [pair, { auxad: 0, substituted: 0, document: 0, gloss: 0 }]),
  );
  const isWanted = ({ kind, pair }: Pick<Place, "kind" | "pair">): boolean =>
    counts.get(pair)![kind]++ < (kinds[kind] ?? 0);

  for (const [number, pair] of pairs.entries()) {
    if (!isWanted({ kind: "gloss", pair })) continue;
    const tokens = [pair.shortForm, ...splitWords(pair.expansion).map(({ text }) => text)];
    yield { id: `gloss:${number}`, tokens, acronym: 0, expansion: pair.expansion, kind: "gloss" };
  }
  for await (const { id, text } of corpus) {
    const sentences = matcher.match(text);
    const documented = new Set<AcronymPair>();
    let number = 0;
    for (const [index, sentence] of sentences.entries()) {
      const places = findPlaces(sentence, byMeaning);
      const whole = places.filter(
        ({ kind, pair }) => kind === "substituted" && !documented.has(pair) && documented.add(pair),
      );
      for (const place of [
        ...places,
        ...whole.map((place): Place => ({ ...place, kind: "document" })),
      ].filter(isWanted)) {
        const { kind, pair, start, end } = place;
        const around = (from: number, to?: number): MatchedSentence["words"] =>
          kind === "document" ? sentences.slice(from, to).flatMap(({ words }) => words) : [];
        const before = [...around(0, index), ...sentence.words.slice(0, start)];
        const after = [...sentence.words.slice(end), ...around(index + 1)];
        const tokens = [
          ...before.map((word) => word.text),
          pair.shortForm,
          ...after.map((word) => word.text),
        ];
        yield {
          id: `${id}:${number++}`,
          tokens,
          acronym: before.length,
          expansion: pair.expansion,
          kind,
        };
      }
    }
  }
}

/** The first place of each pair in a sentence. */
function findPlaces(
  { words, shorts, longs }: MatchedSentence,
  byMeaning: ReadonlyMap<string, readonly AcronymPair[]>,
): Place[] {
  const places = new Map<AcronymPair, Place>();
  for (const { key, start, end } of longs) {
    for (const pair of byMeaning.get(key)!) {
      // The bracket of a definition goes with its long form.
      const isDefined =
        words[end]?.text === "(" &&
        words[end + 2]?.text === ")" &&
        shortFormKey(words[end + 1]!.text) === shortFormKey(pair.shortForm);
      if (!places.has(pair))
        places.set(pair, { kind: "substituted", pair, start, end: isDefined ? end + 3 : end });
    }
  }
  for (const { key, meanings, start, end } of shorts) {
    // A document with two of an acronym's expansions does not say which one is meant.
    const pairs = meanings.length === 1 ? byMeaning.get(meanings[0]!)! : [];
    for (const pair of pairs) {
      if (shortFormKey(pair.shortForm) === key && !places.has(pair))
        places.set(pair, { kind: "auxad", pair, start, end });
    }
  }
  return [...places.values()];
}
