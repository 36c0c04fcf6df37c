interface Scored {
  readonly row: number;
  readonly similarity: number;
}

/** The `k` most similar rows, most similar first; ties keep the order of `rows`. */
export function nearest(
  rows: Iterable<number>,
  similarityOf: (row: number) => number,
  k: number,
): Scored[] {
  let kept: Scored[] = [];
  let floor = -Infinity;
  const best = (): Scored[] => kept.sort((a, b) => b.similarity - a.similarity).slice(0, k);
  for (const row of rows) {
    const similarity = similarityOf(row);
    // Sorting only when the list has doubled keeps the cost per row constant.
    if (similarity > floor && kept.push({ row, similarity }) >= 2 * k) {
      kept = best();
      floor = kept.at(-1)!.similarity;
    }
  }
  return best();
}
