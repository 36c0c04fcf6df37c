import {
  expansionKey,
  type Label,
  type LabelledRun,
  labelRuns,
  looksLikeShortForm,
  shortFormKey,
  splitSentences,
} from "@sdu/text";
import type { AcronymPair, Corpus, CorpusDocument } from "./mine.js";
import { ExpansionFinder, ShortFormFinder } from "./phrases.js";

/** A labelled sentence, in the format of SciAI. */
export interface AuxAiExample {
  readonly id: string;
  readonly tokens: readonly string[];
  readonly labels: readonly Label[];
  /** The indexes of words that look like acronyms but got no label. Mask them: `O` may be wrong. */
  readonly doubtful: readonly number[];
}

export interface AuxAiOptions {
  readonly pairs: Iterable<AcronymPair>;
  /** Short forms that are labelled wherever they stand, even without their expansion. */
  readonly common?: Iterable<string>;
  /** Also gives the sentences in which nothing is labelled. Default: false. */
  readonly keepUnlabelled?: boolean;
}

/**
 * Builds AuxAI by the recipe of Egan and Bohannon (2021): an acronym is labelled if it and one of
 * its expansions are both in the document, or if it is common. A long form is labelled in the
 * sentences that also hold its short form.
 */
export async function* buildAuxAi(
  corpus: Corpus,
  options: AuxAiOptions,
): AsyncGenerator<AuxAiExample> {
  const pairs = [...options.pairs];
  const common = new Set([...(options.common ?? [])].map(shortFormKey));
  const meanings = new Map<string, Set<string>>();
  for (const { shortForm, expansion } of pairs) {
    const key = shortFormKey(shortForm);
    meanings.set(key, (meanings.get(key) ?? new Set<string>()).add(expansionKey(expansion)));
  }
  const shortForms = new ShortFormFinder([...meanings.keys(), ...common]);
  const expansions = new ExpansionFinder(pairs.map(({ expansion }) => expansion));

  function* label({ id, text }: CorpusDocument): Generator<AuxAiExample> {
    const sentences = splitSentences(text).map(({ words }) => ({
      words,
      shorts: shortForms.find(text, words),
      longs: expansions.find(words),
    }));
    const present = new Set(sentences.flatMap(({ longs }) => longs.map(({ key }) => key)));
    for (const [number, { words, shorts, longs }] of sentences.entries()) {
      const labelled = shorts.filter(
        ({ key }) =>
          common.has(key) || [...meanings.get(key)!].some((meaning) => present.has(meaning)),
      );
      if (labelled.length === 0 && !options.keepUnlabelled) continue;
      const paired = longs
        .filter((long) => labelled.some(({ key }) => meanings.get(key)?.has(long.key)))
        .sort((a, b) => b.end - b.start - (a.end - a.start));
      const labels = labelRuns(words.length, [
        ...paired.map((run): LabelledRun => ({ ...run, kind: "long" })),
        ...labelled.map((run): LabelledRun => ({ ...run, kind: "short" })),
      ]);
      const tokens = words.map((word) => word.text);
      const doubtful = [...tokens.keys()].filter(
        (index) => labels[index] === "O" && looksLikeShortForm(tokens[index]!),
      );
      yield { id: `${id}:${number}`, tokens, labels, doubtful };
    }
  }
  for await (const document of corpus) yield* label(document);
}
