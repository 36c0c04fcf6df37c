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

/** Counts the matches between the gold and the predicted keys of each document. */
export function countMatches(
  documents: Iterable<{ gold: ReadonlySet<string>; predicted: ReadonlySet<string> }>,
): Counts {
  const counts = { right: 0, predicted: 0, gold: 0 };
  for (const { gold, predicted } of documents) {
    counts.gold += gold.size;
    counts.predicted += predicted.size;
    for (const key of predicted) if (gold.has(key)) counts.right++;
  }
  return counts;
}
