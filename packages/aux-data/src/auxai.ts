import {
  detach,
  type Label,
  type LabelledRun,
  labelRuns,
  looksLikeShortForm,
  shortFormKey,
} from "@sdu/text";
import { commonShortForms } from "./collect-pairs.js";
import type { AcronymPair, Corpus, CorpusDocument } from "./mine.js";
import { PairMatcher } from "./pair-matcher.js";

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
  const common = new Set([...(options.common ?? [])].map(shortFormKey));
  const matcher = new PairMatcher([...options.pairs], common);

  function* label({ id, text }: CorpusDocument): Generator<AuxAiExample> {
    for (const [number, { words, shorts, longs }] of matcher.match(text).entries()) {
      const labelled = shorts.filter(({ key, meanings }) => common.has(key) || meanings.length > 0);
      if (labelled.length === 0 && !options.keepUnlabelled) continue;
      const paired = longs
        .filter((long) => labelled.some(({ meanings }) => meanings.includes(long.key)))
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

/** The acronyms that at least `minDocuments` documents hold together with an expansion: the `common` of AuxAI. */
export async function findCommonShortForms(
  corpus: Corpus,
  options: { pairs: Iterable<AcronymPair>; minDocuments: number },
): Promise<string[]> {
  const matcher = new PairMatcher([...options.pairs]);
  const counts = new Map<string, number>();
  for await (const { text } of corpus) {
    const shorts = matcher.match(text).flatMap((sentence) => sentence.shorts);
    const keys = new Set(
      shorts.filter(({ meanings }) => meanings.length > 0).map(({ key }) => key),
    );
    for (const key of keys) counts.set(detach(key), (counts.get(key) ?? 0) + 1);
  }
  return commonShortForms(counts, options.minDocuments);
}
