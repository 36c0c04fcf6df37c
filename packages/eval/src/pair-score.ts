import { type Counts, countMatches, type Score, scoreCounts, sumCounts } from "./counts.js";

/** A definition, as two strings. */
export interface Pair {
  readonly shortForm: string;
  readonly longForm: string;
}

/** The gold and the predicted pairs of one document. */
export interface PairResult {
  readonly gold: readonly Pair[];
  readonly predicted: readonly Pair[];
}

/** Equal for pairs whose forms both match, ignoring case, spaces and punctuation. */
export function pairKey({ shortForm, longForm }: Pair): string {
  const bare = (form: string): string => form.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return `${bare(shortForm)} ${bare(longForm)}`;
}

/** Scores definitions. A pair counts once in each document. */
export function scorePairs(documents: readonly PairResult[]): Score & Counts {
  const keys = (pairs: readonly Pair[]): Set<string> => new Set(pairs.map(pairKey));
  const counts = sumCounts(
    documents.map(({ gold, predicted }) => countMatches(keys(gold), keys(predicted))),
  );
  return { ...scoreCounts(counts), ...counts };
}
