/** For each word, the logarithm of how much more common it is in the corpus than in general English. */
export interface RegisterData {
  /** With spaces between. */
  readonly words: string;
  readonly scores: readonly number[];
}

/** On the validation split, nearly every abstract has a mean above 0.3. General English has one below 0. */
const MIDPOINT = 0.15;
const SPREAD = 0.08;
/** A few neutral words, which keep a very short text near the middle. */
const PRIOR_WORDS = 4;

/**
 * The chance that a text is of the corpus's kind: a paper rather than a news story. `sum` is that of
 * the register over its `words`.
 */
export function likeness(sum: number, words: number): number {
  return 1 / (1 + Math.exp((MIDPOINT - sum / (words + PRIOR_WORDS)) / SPREAD));
}
