import type { Encoder } from "@sdu/encoders";
import { rankOptions, type Session } from "@sdu/runtime";
import { SduError } from "@sdu/text";
import type { Usage } from "./context.js";
import { listSenseOptions } from "./sense-features.js";
import type { Sense, SenseIndex } from "./sense-index.js";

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

export interface DisambiguateOptions {
  /** Below this confidence the answer is `unknown`. Default: the model's own. 0 never abstains. */
  readonly minConfidence?: number;
  readonly signal?: AbortSignal;
}

const MOST_ALTERNATIVES = 3;
const LEAST_ALTERNATIVE = 0.01;
const round = (value: number): number => Math.round(value * 1000) / 1000;

/** Chooses what an acronym means in its context. Get one from `loadDisambiguator`. */
export class Disambiguator {
  constructor(
    readonly encoder: Encoder,
    readonly index: SenseIndex,
    private readonly ranker: { readonly session: Session; readonly threshold: number },
  ) {}

  /** An answer for each usage. */
  async disambiguate(
    usages: readonly Usage[],
    options: DisambiguateOptions = {},
  ): Promise<Answer[]> {
    const { minConfidence = this.ranker.threshold, signal } = options;
    if (!(minConfidence >= 0 && minConfidence <= 1)) {
      throw new SduError("INVALID_ARGUMENT", `The least confidence is ${minConfidence}.`, {
        remedy: "Give a number from 0 to 1.",
      });
    }
    const listed = await listSenseOptions(usages, {
      encoder: this.encoder,
      index: this.index,
      signal,
    });
    const chances = await rankOptions(
      this.ranker.session,
      listed.map(({ features }) => features),
    );
    return listed.map(({ senses }, index) => toAnswer(senses, chances[index]!, minConfidence));
  }

  /** Frees the models' native memory. */
  async close(): Promise<void> {
    await Promise.all([this.encoder.close(), this.ranker.session.close()]);
  }
}

function toAnswer(
  senses: readonly Sense[],
  chances: readonly number[],
  minConfidence: number,
): Answer {
  const ranked = senses
    .map((sense, index) => ({ sense, chance: chances[index]! }))
    .sort((a, b) => b.chance - a.chance)
    .map(({ sense, chance }) => ({ ...sense, confidence: round(chance) }));
  const best = ranked[0] && ranked[0].confidence >= minConfidence ? ranked.shift() : undefined;
  const alternatives = ranked
    .filter(({ confidence }) => confidence >= LEAST_ALTERNATIVE)
    .slice(0, MOST_ALTERNATIVES)
    .map(({ expansion, confidence }) => ({ expansion, confidence }));
  if (!best) return { status: "unknown", alternatives };
  const { expansion, confidence, source, similarity } = best;
  return {
    status: "retrieved",
    expansion,
    confidence,
    evidence: { source, similarity: round(similarity) },
    alternatives,
  };
}
