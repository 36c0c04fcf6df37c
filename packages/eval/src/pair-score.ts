import { type Counts, countMatches, type Score, scoreCounts } from "./counts.js";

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
  const counts = countMatches(
    documents.map(({ gold, predicted }) => ({
      gold: new Set(gold.map(pairKey)),
      predicted: new Set(predicted.map(pairKey)),
    })),
  );
  return { ...scoreCounts(counts), ...counts };
}
