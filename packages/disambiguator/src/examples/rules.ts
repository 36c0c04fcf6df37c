import { type Hit, tally } from "@sdu/retrieval";
import type { Example } from "./example.js";

/** A meaning, with the nearest example that has it. */
export interface ExampleAnswer {
  readonly expansion: string;
  readonly evidence?: { readonly example: Example; readonly similarity: number };
}

export interface ChooseOptions {
  /**
   * - `nearest`, the default, is the paper's rule: the label of the nearest example.
   * - `vote` lets all examples vote, with a weight that falls quickly with distance.
   * - `blend` adds to a meaning's nearest cosine its mean cosine and a small prior.
   */
  readonly rule?: "nearest" | "vote" | "blend";
  /** The expansions that each acronym can have. Default: those of its examples. */
  readonly candidates?: ReadonlyMap<string, readonly string[]>;
  readonly signal?: AbortSignal;
}

type Hits = readonly Hit<Example>[];

const SHARPNESS = 20;

/** The mean of the cosines. */
export const meanSimilarity = (hits: Hits): number =>
  hits.reduce((sum, { similarity }) => sum + similarity, 0) / hits.length;

/** A smooth maximum of the cosines, which grows a little with each further near example. */
export const softNearest = (hits: Hits): number =>
  Math.log(hits.reduce((sum, { similarity }) => sum + Math.exp(SHARPNESS * similarity), 0)) /
  SHARPNESS;

/** Each scores the hits of one meaning, nearest first. */
const RULES: Readonly<Record<NonNullable<ChooseOptions["rule"]>, (hits: Hits) => number>> = {
  nearest: (hits) => hits[0]!.similarity,
  vote: softNearest,
  blend: (hits) =>
    hits[0]!.similarity +
    meanSimilarity(hits) +
    0.02 * Math.log1p(hits.filter(({ item }) => !item.kind).length),
};

/** The hits of each meaning, nearest first. */
export function byMeaning(hits: Hits): Map<string, Hits> {
  return new Map(
    tally(hits, { label: ({ expansion }) => expansion }).map((votes) => [votes.label, votes.hits]),
  );
}

/** An answer that cites the nearest of its hits, if it has any. */
export function withEvidence(expansion: string, nearest: Hit<Example> | undefined): ExampleAnswer {
  return nearest
    ? { expansion, evidence: { example: nearest.item, similarity: nearest.similarity } }
    : { expansion };
}

/** The best of the candidates that have examples, or else the first candidate. */
export function applyRule(
  hits: Hits,
  rule: keyof typeof RULES,
  candidates: readonly string[] | undefined,
): ExampleAnswer | undefined {
  const [best] = [...byMeaning(hits)]
    .filter(([expansion]) => candidates?.includes(expansion) ?? true)
    .map(([expansion, own]) => ({ expansion, own, score: RULES[rule](own) }))
    .sort((a, b) => b.score - a.score);
  const expansion = best?.expansion ?? candidates?.[0];
  return expansion === undefined ? undefined : withEvidence(expansion, best?.own[0]);
}
