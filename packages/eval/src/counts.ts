/** How many answers were right, how many were given, and how many were wanted. */
export interface Counts {
  readonly right: number;
  readonly predicted: number;
  readonly gold: number;
}

/** Each from 0 to 1. */
export interface Score {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

/** A precision and a recall, with their harmonic mean. */
export function withF1(precision: number, recall: number): Score {
  const sum = precision + recall;
  return { precision, recall, f1: sum === 0 ? 0 : (2 * precision * recall) / sum };
}

/** As in the official scorers, no prediction means precision 1, and no gold means recall 1. */
export function scoreCounts({ right, predicted, gold }: Counts): Score {
  return withF1(predicted === 0 ? 1 : right / predicted, gold === 0 ? 1 : right / gold);
}

/** Counts the keys that are both gold and predicted. */
export function countMatches(gold: ReadonlySet<string>, predicted: ReadonlySet<string>): Counts {
  return {
    right: [...predicted].filter((key) => gold.has(key)).length,
    predicted: predicted.size,
    gold: gold.size,
  };
}

export function sumCounts(counts: readonly Counts[]): Counts {
  const sum = (field: keyof Counts): number =>
    counts.reduce((total, count) => total + count[field], 0);
  return { right: sum("right"), predicted: sum("predicted"), gold: sum("gold") };
}
