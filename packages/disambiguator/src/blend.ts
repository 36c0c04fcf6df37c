import { expansionKey } from "@sdu/text";
import type { Sense } from "./sense-index.js";

/** A meaning, and the chance that it is the right one. */
export interface Chance {
  readonly sense: Sense;
  readonly chance: number;
}

/** Outside its own domain, the corpus is trusted less than it trusts itself. */
const TRUST_ABROAD = 0.8;

/**
 * The least trust in a list within the corpus's domain, unless the text coins the acronym. Authors
 * who mean RAM as everyone does never define it, so the corpus undercounts that meaning.
 */
const TRUST_AT_HOME = 0.7;

/** Whether a listed meaning is likelier right than not before any context is seen. */
const isTrusted = ({ count }: Sense): boolean => count >= 1;

const rest = (chances: readonly Chance[]): number =>
  1 - chances.reduce((sum, { chance }) => sum + chance, 0);

/**
 * Joins what the corpus and the general lists say. In text like the corpus, the corpus speaks first
 * and the lists share the chance that it leaves; in other text, the lists speak first.
 */
export function blend(
  all: readonly Chance[],
  lists: readonly Chance[],
  text: { like: number; isCoined: boolean },
): Chance[] {
  const { like, isCoined } = text;
  if (lists.length === 0) {
    const weight = like + (1 - like) * TRUST_ABROAD;
    return all.map(({ sense, chance }) => ({ sense, chance: chance * weight }));
  }
  // A name that one paper coined is seldom what another means, if the acronym has an everyday meaning.
  const hasEverydayMeaning = !isCoined && lists.some(({ sense }) => isTrusted(sense));
  const corpus = hasEverydayMeaning
    ? all.map((own) => (own.sense.count > 1 ? own : { ...own, chance: own.chance / 4 }))
    : all;
  const total = corpus.reduce((sum, { sense }) => sum + sense.count, 0);
  const corpusWeight = like + (1 - like) * rest(lists) * TRUST_ABROAD;
  const merged = new Map(
    corpus.map(({ sense, chance }) => [
      expansionKey(sense.expansion),
      { sense, chance: chance * corpusWeight },
    ]),
  );
  for (const { sense, chance } of lists) {
    const key = expansionKey(sense.expansion);
    const seen = merged.get(key);
    // An acronym that authors keep giving other meanings may well have yet another one here.
    const settled = (((seen?.sense.count ?? 0) + 4) / (total + 4)) ** 2;
    const share =
      chance * (1 - like + like * rest(corpus) * Math.max(settled, isCoined ? 0 : TRUST_AT_HOME));
    // An abstract is better evidence than a list, unless it counted for little.
    const cited = seen && 4 * seen.chance >= share ? seen.sense : sense;
    // A trusted list also spells better than a few abstracts do.
    const { expansion } = isTrusted(sense) ? sense : (seen?.sense ?? sense);
    merged.set(key, { sense: { ...cited, expansion }, chance: (seen?.chance ?? 0) + share });
  }
  return [...merged.values()];
}
