import { seededRandom } from "@sdu/text";

/** A seeded source of vectors whose numbers are normal, with this spread around a centre or around 0. */
export function normalVectors(
  dimensions: number,
  seed: number,
): (centre?: Float32Array, spread?: number) => Float32Array {
  const random = seededRandom(seed);
  return (centre, spread = 1) => {
    const vector = new Float32Array(dimensions);
    for (let at = 0; at < dimensions; at++) {
      const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
      vector[at] = (centre?.[at] ?? 0) + spread * normal;
    }
    return vector;
  };
}

/** The share of the true nearest items, over all queries, that were found. */
export function recall(
  found: readonly (readonly number[])[],
  truth: readonly (readonly number[])[],
): number {
  const shared = truth.flatMap((items, query) =>
    items.filter((item) => found[query]!.includes(item)),
  );
  return shared.length / truth.flat().length;
}
