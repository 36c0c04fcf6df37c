import { isAlphanumeric, isHyphen } from "@sdu/text";
import { CONNECTIVES, isFunctionWord } from "../word-classes.js";
import type { Choice } from "./candidates.js";
import type { Run, Site } from "./site.js";
import { joinTokens, type Token } from "./tokens.js";

/** About how often such a definition is right, in the labelled half of MED1250. */
export const INITIALS_CONFIDENCE = 0.99;

const PLAIN_ACRONYM = /^([A-Z](?:[a-z]?[A-Z])+)s?$/;

/**
 * The long form of `LF (SF)`, if whole words' initials spell the short form exactly. Most
 * definitions are like that, and need no model.
 */
export function spelledByInitials(tokens: readonly Token[], site: Site): Run | undefined {
  if (site.layout !== "bracketed") return undefined;
  const written = joinTokens(tokens, site.short.first, site.short.last);
  const letters = PLAIN_ACRONYM.exec(written)?.[1]!.toLowerCase();
  if (!letters) return undefined;
  let left = letters.length;
  for (let index = site.anchor; index >= 0; index--) {
    const { lower, gap } = tokens[index]!;
    const isInside = index < site.anchor;
    if (lower[0] === letters[left - 1] && isAlphanumeric(lower)) {
      const isMinor = isFunctionWord(lower);
      if (isMinor && !(isInside && left > 1 && CONNECTIVES.has(lower))) return undefined;
      // After a hyphen, the long form may start earlier: non-negative matrix factorisation (NMF).
      if (--left === 0) return gap === "none" ? undefined : { first: index, last: site.anchor };
    } else if (!isInside || !(CONNECTIVES.has(lower) || (gap === "none" && isHyphen(lower)))) {
      return undefined;
    }
  }
  return undefined;
}

/** How far an alignment's score can be below the best one's: any further, and by a word's initial. */
const NEAR = 1.5;
const FAR = 4;

/**
 * The indexes of the candidates that are worth scoring: about one in six. The rest align badly, or
 * only add words that match nothing, and the trees give them next to no chance.
 */
export function promisingCandidates(choice: Choice): number[] {
  const { tokens, candidates, letters, layout } = choice;
  const lower = letters.toLowerCase();
  const isBefore = choice.anchor < choice.short.first;
  const scores = candidates.map(({ matches }) => matches[matches.length - 1]!.score);
  const best = Math.max(...scores);
  const isCued = isBefore || choice.cued || layout === "listed" || layout === "spelled-out";
  const least = letters.length * (isCued && lower !== letters ? 1.3 : 2.1);
  const kept: number[] = [];
  let record = 0;
  // The words, taking a compound as one, that were added since the score last rose.
  let idle = 0;
  for (let index = 0; index < candidates.length; index++) {
    const { words } = candidates[index]!;
    const score = scores[index]!;
    if (score > record) [record, idle] = [score, 0];
    else if (isBefore) idle += Number(tokens[candidates[index - 1]!.first]!.gap !== "none");
    else idle += Number(!words[words.length - 1]!.joined);
    if (score < least || score < best - FAR) continue;
    const isPromising = isBefore
      ? lower.includes(words[0]!.lower[0]!)
        ? idle <= (lower === letters ? 0 : 2)
        : idle === 0 && score >= best - NEAR
      : idle <= Number(score === best);
    if (isPromising) kept.push(index);
  }
  return kept;
}
