import type { Choice } from "./candidates.js";
import { countKinds } from "./characters.js";

/** How far an alignment's score can be below the best one's: with any first word, and with a likely one. */
const NEAR = 1.5;
const FAR = 4;

/** The least score for each letter at which the trees ever accept a candidate. An initial scores 4. */
function leastScore({ layout, letters, cued }: Choice): number {
  const { capitals } = countKinds(letters);
  if (capitals === 0) return 2.7;
  if (!cued && layout !== "bracketed" && layout !== "listed" && layout !== "spelled-out")
    return 2.9;
  // A few letters can be right in another order: turkey herpesvirus (HVT).
  if (letters.length <= 4) return 1.5;
  return capitals > 1 ? 2 : 2.4;
}

/**
 * The indexes of the candidates that are worth scoring: about one in ten. The rest align badly, or
 * only add words that match nothing, and the trees give them next to no chance.
 */
export function promisingCandidates(choice: Choice): number[] {
  const { tokens, candidates, letters, words } = choice;
  const lower = letters.toLowerCase();
  const isBefore = choice.step < 0;
  let best = 0;
  for (const { score } of candidates) best = Math.max(best, score);
  const least = letters.length * leastScore(choice);
  const kept: number[] = [];
  let record = 0;
  // The words, taking a compound as one, that were added since the score last rose.
  let idle = 0;
  for (let index = 0; index < candidates.length; index++) {
    const { score, length, isSound } = candidates[index]!;
    const farthest = words[length - 1]!;
    if (score > record) {
      record = score;
      idle = 0;
    } else if (isBefore ? tokens[candidates[index - 1]!.first]!.gap !== "none" : !farthest.joined)
      idle++;
    // One word that holds every letter can score little: "ECG, electrocardiogram".
    const floor = length === 1 && isSound ? Math.min(least, 1.7 * letters.length) : least;
    if (score < floor || score < best - FAR) continue;
    let mostIdle = Number(score === best);
    const isLikely = lower.includes(farthest.lower[0]!) || lower.includes(farthest.alias ?? " ");
    if (isBefore && isLikely) mostIdle = lower === letters ? 0 : 2;
    else if (isBefore) mostIdle = score >= best - NEAR ? 0 : -1;
    if (idle <= mostIdle) kept.push(index);
  }
  return kept;
}
