import type { Encoder } from "@sdu/encoders";
import { shortFormKey } from "@sdu/text";
import { contextOf, type Usage } from "./context.js";
import type { Sense, SenseIndex } from "./sense-index.js";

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
  usages: readonly Usage[],
  options: { encoder: Encoder; index: SenseIndex; signal?: AbortSignal },
): Promise<SenseOptions[]> {
  const { encoder, index, signal } = options;
  const contexts = usages.map(contextOf);
  const known = [...usages.keys()].filter((at) => index.has(usages[at]!.shortForm));
  const vectors = await encoder.encode(
    known.map((at) => contexts[at]!),
    { signal },
  );
  const compared = await index.compare(
    known.map((at, row) => ({ shortForm: usages[at]!.shortForm, vector: vectors[row]! })),
  );
  const results: SenseOptions[] = usages.map(() => ({ senses: [], features: [] }));
  for (const [row, at] of known.entries())
    results[at] = describe(usages[at]!, contexts[at]!.text, compared[row]!);
  return results;
}

function describe(usage: Usage, context: string, all: readonly Sense[]): SenseOptions {
  const text = plain(context);
  const key = shortFormKey(usage.shortForm);
  const total = all.reduce((sum, { count }) => sum + count, 0);
  const shared = [
    Math.log(total),
    Math.log(all.length),
    // By Good and Turing, the chance that the meaning is one that was never seen.
    all.filter(({ count }) => count === 1).length / total,
    key.length,
    Math.log(text.length),
  ];
  const senses = all.toSorted((a, b) => promise(b) - promise(a)).slice(0, MOST_SENSES);
  const features = senses.map((sense) => {
    const rivals = senses.filter((other) => other !== sense);
    const phrase = plain(sense.expansion);
    const stems = phrase
      .split(" ")
      .filter((word) => word.length > 3)
      .map((word) => ` ${word.slice(0, 6)}`);
    return [
      ...shared,
      sense.similarity,
      sense.meanSimilarity,
      promise(sense),
      sense.similarity - Math.max(0, ...rivals.map(({ similarity }) => similarity)),
      promise(sense) - Math.max(0, ...rivals.map(promise)),
      Math.log(sense.count),
      sense.count / total,
      stems.filter((stem) => text.includes(stem)).length / (stems.length || 1),
      Number(text.includes(phrase)),
      // A meaning that is only ever capitalised is one paper's name for its method.
      Number(/^\p{Lu}.* \p{Lu}/u.test(sense.expansion)),
    ];
  });
  return { senses, features };
}
