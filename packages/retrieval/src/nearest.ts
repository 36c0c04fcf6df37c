/** The places of the `k` largest similarities, largest first; ties keep their order. */
export function nearest(similarities: Float64Array, k: number): number[] {
  let kept: number[] = [];
  let floor = -Infinity;
  const best = (): number[] => kept.sort((a, b) => similarities[b]! - similarities[a]!).slice(0, k);
  for (let at = 0; at < similarities.length; at++) {
    // Sorting only when the list has doubled keeps the cost per row constant.
    if (similarities[at]! > floor && kept.push(at) >= 2 * k) {
      kept = best();
      floor = similarities[kept.at(-1)!]!;
    }
  }
  return best();
}
