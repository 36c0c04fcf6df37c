import { expansionKey } from "@sdu/text";
import type { Sense } from "./sense-index.js";

/** A meaning, and the chance that it is the right one. */
export interface Chance {
  readonly sense: Sense;
  readonly chance: number;
}

/** Outside its own domain, the corpus is trusted less than it trusts itself. */
const TRUST_ABROAD = 0.8;

const rest = (chances: readonly Chance[]): number =>
  1 - chances.reduce((sum, { chance }) => sum + chance, 0);

/**
 * Joins what the corpus and the general lists say. In text like the corpus, the corpus speaks first
 * and the lists share the chance that it leaves; in other text, the lists speak first.
 */
export function blend(corpus: readonly Chance[], lists: readonly Chance[], like: number): Chance[] {
  const merged = new Map<string, Chance>();
  const add = (chances: readonly Chance[], weightOf: (key: string) => number): void => {
    for (const { sense, chance } of chances) {
      const key = expansionKey(sense.expansion);
      const [before, share] = [merged.get(key), chance * weightOf(key)];
      // The evidence is that of whichever source gave more.
      merged.set(key, {
        sense: before && before.chance >= share ? before.sense : sense,
        chance: (before?.chance ?? 0) + share,
      });
    }
  };
  add(corpus, () => like + (1 - like) * rest(lists) * TRUST_ABROAD);
  const counts = new Map(corpus.map(({ sense }) => [expansionKey(sense.expansion), sense.count]));
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  // An acronym that authors keep giving other meanings may well have yet another one here.
  const settled = (key: string): number => (((counts.get(key) ?? 0) + 4) / (total + 4)) ** 2;
  add(lists, (key) => 1 - like + like * rest(corpus) * settled(key));
  return [...merged.values()];
}
