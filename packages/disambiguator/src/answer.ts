import type { Chance } from "./blend.js";

/** A meaning that was not chosen. */
export interface Alternative {
  readonly expansion: string;
  readonly confidence: number;
}

/** A meaning with its evidence, or `unknown`. The alternatives are in order, the likeliest first. */
export type Answer =
  | {
      readonly status: "retrieved";
      readonly expansion: string;
      /** The chance, from 0 to 1, that the expansion is right. */
      readonly confidence: number;
      /** A document that uses the acronym in this meaning, and the cosine of the two contexts. */
      readonly evidence: { readonly source: string; readonly similarity: number };
      readonly alternatives: readonly Alternative[];
    }
  | { readonly status: "unknown"; readonly alternatives: readonly Alternative[] };

const MOST_ALTERNATIVES = 3;
const LEAST_ALTERNATIVE = 0.01;
const round = (value: number): number => Math.round(value * 1000) / 1000;

/** The likeliest meaning, or `unknown` if it is not likely enough. */
export function toAnswer(chances: readonly Chance[], minConfidence: number): Answer {
  const ranked = chances
    .filter(({ chance }) => round(chance) >= Math.min(LEAST_ALTERNATIVE, minConfidence))
    .sort((a, b) => b.chance - a.chance);
  const best = ranked[0] && round(ranked[0].chance) >= minConfidence ? ranked.shift() : undefined;
  const alternatives = ranked
    .slice(0, MOST_ALTERNATIVES)
    .map(({ sense, chance }) => ({ expansion: sense.expansion, confidence: round(chance) }))
    .filter(({ confidence }) => confidence >= LEAST_ALTERNATIVE);
  if (!best) return { status: "unknown", alternatives };
  const { expansion, source, similarity } = best.sense;
  return {
    status: "retrieved",
    expansion,
    confidence: round(best.chance),
    evidence: { source, similarity: round(similarity) },
    alternatives,
  };
}
