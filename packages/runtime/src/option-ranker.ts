import type { Session } from "./session.js";

/**
 * Chooses among options. Each group holds a row of features for each of its options, and gets their
 * probabilities: a softmax over the model's scores and "none of them", whose score is fixed at 0.
 */
export async function rankOptions(
  session: Session,
  groups: readonly (readonly (readonly number[])[])[],
): Promise<number[][]> {
  let count = 0;
  let width = 0;
  for (const group of groups) {
    count += group.length;
    if (group.length > 0) width = group[0]!.length;
  }
  if (count === 0) return groups.map(() => []);
  const data = new Float32Array(count * width);
  let next = 0;
  for (const group of groups) for (const row of group) data.set(row, width * next++);
  const scores = (await session.run({ features: { data, dims: [count, width] } })).data;
  next = 0;
  return groups.map(({ length }) => {
    const chances: number[] = [];
    let total = 1;
    for (let at = 0; at < length; at++) {
      chances.push(Math.exp(scores[next++]!));
      total += chances[at]!;
    }
    for (let at = 0; at < length; at++) chances[at]! /= total;
    return chances;
  });
}
