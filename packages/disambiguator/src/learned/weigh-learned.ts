import { expansionKey } from "@sdu/text";
import type { Chance } from "../blend.js";
import type { Sense } from "../sense-index.js";

/** A meaning in the user's indexes. Its `count` is that of its examples among the nearest. */
export interface LearnedSense extends Sense {
  /** The cosine of the context and the expansion's own words. */
  readonly fit: number;
  /** That of its index, from 0 to 1. */
  readonly authority: number;
}

/** The chance that an index with full authority holds the meaning, whatever the context. */
const TRUST = 0.9;
/** With full authority, an answer need only be likelier right than wrong. */
const HOUSE_THRESHOLD = 0.5;
/** The most that a sure default answer multiplies the odds of "none of the learned meanings" by. */
const MOST_DOUBT = 10;

/**
 * The odds of a meaning against "none of them", in an open literature. A conditional logit, fitted
 * on the validation split of shards 03 and 05, with indexes of 1,000 to 24,000 abstracts of shard 04.
 */
function openOdds({ similarity, fit, count }: LearnedSense, meanings: number): number {
  return Math.exp(1.8 * similarity + 11.3 * fit - 5.79) * count ** 1.23 * meanings ** -0.54;
}

/**
 * The odds of a meaning against the other learned ones, in an organisation. Its names can say
 * nothing of what they name, so examples count for more than words. Set on made-up office notes.
 */
function houseOdds({ similarity, fit, count, authority }: LearnedSense): number {
  return authority * Math.exp(10 * similarity + 4 * fit) * Math.sqrt(count);
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/**
 * Puts learned meanings before the default's. As far as they have authority, context only chooses
 * among them. Beyond that it must also vouch for them, and the default shares the chance left.
 */
export function weighLearned(
  senses: readonly LearnedSense[],
  defaults: { readonly chances: readonly Chance[]; readonly threshold: number },
): { chances: readonly Chance[]; threshold: number } {
  if (senses.length === 0) return defaults;
  const authority = Math.max(...senses.map((sense) => sense.authority));
  const trust = TRUST * authority;
  const house = senses.map(houseOdds);
  const open = senses.map((sense) => openOdds(sense, senses.length));
  const surest = Math.max(0, ...defaults.chances.map(({ chance }) => chance));
  const none = 1 / Math.max(1 - surest, 1 / MOST_DOUBT);
  const [perHouse, perOpen] = [trust / (sum(house) || 1), (1 - trust) / (sum(open) + none)];
  const merged = new Map(
    defaults.chances.map(({ sense, chance }) => [
      expansionKey(sense.expansion),
      { sense, chance: chance * none * perOpen },
    ]),
  );
  for (const [at, sense] of senses.entries()) {
    const key = expansionKey(sense.expansion);
    const chance = house[at]! * perHouse + open[at]! * perOpen + (merged.get(key)?.chance ?? 0);
    merged.set(key, { sense, chance });
  }
  return {
    chances: [...merged.values()],
    threshold: authority * HOUSE_THRESHOLD + (1 - authority) * defaults.threshold,
  };
}
