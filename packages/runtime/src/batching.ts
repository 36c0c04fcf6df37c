/**
 * The indexes of some sequences, in batches of like length, so that little of a batch is padding.
 * A batch holds at most `capacity` positions, padding included, or else one sequence.
 */
export function batchByLength(lengths: readonly number[], capacity: number): number[][] {
  const order = [...lengths.keys()].sort((a, b) => lengths[b]! - lengths[a]!);
  const batches: number[][] = [];
  for (let start = 0; start < order.length && lengths[order[start]!]! > 0; ) {
    const size = Math.max(1, Math.floor(capacity / lengths[order[start]!]!));
    batches.push(order.slice(start, start + size));
    start += size;
  }
  return batches;
}
