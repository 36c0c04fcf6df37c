import type { Encoder, FocusedText } from "@sdu/encoders";
import { shortFormKey } from "@sdu/text";
import { type KeywordFinder, keywordOverlap } from "./keywords.js";
import type { Sense, SenseIndex } from "./sense-index.js";
import { usageFeatures } from "./usage-features.js";

/** An acronym, its context, and the context's vector. */
export interface SenseQuery {
  readonly shortForm: string;
  readonly context: FocusedText;
  readonly vector: Float32Array;
}

/** The meanings that a usage could have, with a row of features for each. */
export interface SenseOptions {
  readonly senses: readonly Sense[];
  readonly features: readonly (readonly number[])[];
}

/** Beyond the most promising meanings, none is ever chosen. */
const MOST_SENSES = 12;
const promise = ({ similarity, count }: Sense): number => similarity + 0.05 * Math.log(count);

/** Lower case, with one space for each run of other characters, and a space at the start. */
function plain(text: string): string {
  return ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")}`;
}

/**
 * Lists the meanings of each usage with the features that decide between them and `unknown`.
 * A sense ranker only fits the features that it was trained on, so changing them is a new format.
 */
export async function listSenseOptions(
  queries: readonly SenseQuery[],
  { encoder, index, keywords }: { encoder: Encoder; index: SenseIndex; keywords: KeywordFinder },
): Promise<SenseOptions[]> {
  const compared = await index.compare(queries);
  const kept = compared.map((all) =>
    all.toSorted((a, b) => promise(b) - promise(a)).slice(0, MOST_SENSES),
  );
  const expansions = [...new Set(kept.flat().map(({ expansion }) => expansion))];
  const vectors = await encoder.encode(expansions);
  const glosses = new Map(expansions.map((expansion, at) => [expansion, vectors[at]!]));
  return queries.map((query, at) => {
    const senses = kept[at]!;
    const fits = senses.map(({ expansion }) =>
      glosses.get(expansion)!.reduce((dot, value, row) => dot + value * query.vector[row]!, 0),
    );
    if (senses.length === 0) return { senses, features: [] };
    const own = keywords.find(query.context.text, shortFormKey(query.shortForm));
    const overlaps = senses.map((sense) => keywordOverlap(own, sense.keywords));
    return { senses, features: describe(query, compared[at]!, senses, { fits, overlaps }) };
  });
}

/** `fits` compares the context with each sense's own words, and `overlaps` with its keywords. */
function describe(
  query: SenseQuery,
  all: readonly Sense[],
  senses: readonly Sense[],
  { fits, overlaps }: Readonly<Record<"fits" | "overlaps", readonly number[]>>,
): number[][] {
  const text = plain(query.context.text);
  const key = shortFormKey(query.shortForm);
  const total = all.reduce((sum, { count }) => sum + count, 0);
  const shared = [
    Math.log(total),
    Math.log(all.length),
    // By Good and Turing, the chance that the meaning is one that was never seen.
    all.filter(({ count }) => count === 1).length / total,
    key.length,
    Math.log(text.length),
    ...usageFeatures(query.context),
  ];
  const similarities = senses.map(({ similarity }) => similarity);
  const promises = senses.map(promise);
  const logCounts = senses.map(({ count }) => Math.log(count));
  const overall = promises.map((value, at) => value + fits[at]! / 2);
  return senses.map((sense, at) => {
    const lead = (values: readonly number[]): number =>
      values[at]! - Math.max(0, ...values.filter((_, other) => other !== at));
    const phrase = plain(sense.expansion);
    const stems = phrase
      .split(" ")
      .filter((word) => word.length > 3)
      .map((word) => ` ${word.slice(0, 6)}`);
    return [
      ...shared,
      sense.similarity,
      sense.meanSimilarity,
      promises[at]!,
      fits[at]!,
      overall[at]!,
      overlaps[at]!,
      lead(overlaps),
      ...[similarities, promises, fits, overall].map(lead),
      logCounts[at]!,
      sense.count / total,
      stems.filter((stem) => text.includes(stem)).length / (stems.length || 1),
      Number(text.includes(phrase)),
      Number(phrase.match(/(?<= )./g)?.join("") === key.toLowerCase()),
      lead(logCounts),
      // A meaning that is only ever capitalised is one paper's name for its method.
      Number(/^\p{Lu}.* \p{Lu}/u.test(sense.expansion)),
    ];
  });
}
