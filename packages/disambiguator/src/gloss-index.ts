import type { Encoder } from "@sdu/encoders";
import { shortFormKey } from "@sdu/text";
import type { DictionaryEntry } from "./dictionary.js";
import { type Sense, SenseIndex } from "./sense-index.js";

/** A meaning that a list gives, with no example of its use. */
export interface Gloss extends DictionaryEntry {
  /** What an answer cites as its evidence. */
  readonly source: string;
  /** Its prior odds, against the other meanings and against "none of them". */
  readonly weight: number;
}

/** How much a cosine counts against the logarithm of a weight. */
const SHARPNESS = 14;

/** An index in which each meaning's own words, and its description, stand in for examples. */
export async function indexGlosses(
  glosses: readonly Gloss[],
  encoder: Encoder,
): Promise<SenseIndex> {
  const vectors = await encoder.encode(
    glosses.map(({ expansion, description }) => `${expansion} ${description ?? ""}`),
  );
  const rows = glosses.map(({ shortForm, expansion, weight, source }, index) => ({
    group: shortFormKey(shortForm),
    item: [expansion, weight, source] as const,
    vector: vectors[index]!,
  }));
  return SenseIndex.from(rows, encoder);
}

/** The chance of each listed meaning. `none` is the weight of the list not holding the right one. */
export function weighGlosses(senses: readonly Sense[], none: number): number[] {
  // A gloss is a few words, so an unlike context is no evidence against it.
  const odds = senses.map(
    ({ count, similarity }) => count * Math.exp(SHARPNESS * Math.max(0, similarity)),
  );
  const total = odds.reduce((sum, odd) => sum + odd, none);
  return odds.map((odd) => odd / total);
}
