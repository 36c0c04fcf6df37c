import { expansionKey } from "@sdu/text";
import type { LearnedStore } from "./store.js";

const SAMPLED_FORMS = 1000;
/** The shares of disagreeing pairs at which authority starts to fall, and ends. 1,000 abstracts have 0.3. */
const SHARES = [0.2, 0.3] as const;
/** The same for their number: a few ambiguous acronyms do not cost a small index its authority. */
const COUNTS = [15, 40] as const;

function ramp(value: number, [low, high]: readonly [number, number]): number {
  return Math.min(1, Math.max(0, (value - low) / (high - low)));
}

/**
 * From 1 for an organisation's jargon, in which an acronym keeps its meaning, to 0 for an open
 * literature, in which each author may coin another. It goes by how often two examples of one
 * acronym disagree, and not by size: a long glossary has as much authority as a short one.
 */
export async function authorityOf(store: LearnedStore, forms: readonly string[]): Promise<number> {
  const stride = Math.ceil(forms.length / SAMPLED_FORMS);
  // The nearest to an arbitrary vector are an arbitrary pair, and one search brings them all.
  const vector = new Float32Array(store.dimensions).fill(1);
  const queries = forms.filter((_, at) => at % stride === 0).map((group) => ({ group, vector }));
  const pairs = (await store.searchAll(queries, { k: 2 }))
    .filter((hits) => hits.length === 2)
    .map((hits) => hits.map(({ item }) => expansionKey(item.expansion)));
  const disagreeing = pairs.filter(([a, b]) => a !== b).length;
  return 1 - ramp(disagreeing, COUNTS) * ramp(disagreeing / (pairs.length || 1), SHARES);
}
