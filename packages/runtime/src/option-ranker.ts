import type { Session } from "./session.js";

/**
 * Chooses among options. Each group holds a row of features for each of its options, and gets their
 * probabilities: a softmax over the model's scores and "none of them", whose score is fixed at 0.
 */
export async function rankOptions(
  session: Session,
  groups: readonly (readonly (readonly number[])[])[],
): Promise<number[][]> {
  const rows = groups.flat();
  if (rows.length === 0) return groups.map(() => []);
  const width = rows[0]!.length;
  const data = new Float32Array(rows.length * width);
  for (const [index, row] of rows.entries()) data.set(row, index * width);
  const scores = (await session.run({ features: { data, dims: [rows.length, width] } })).data;
  let next = 0;
  return groups.map((group) => {
    const odds = group.map(() => Math.exp(scores[next++]!));
    const total = odds.reduce((sum, odd) => sum + odd, 1);
    return odds.map((odd) => odd / total);
  });
}
