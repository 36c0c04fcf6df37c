import type { Lexicon } from "../lexicon.js";
import { addBorderFeatures, siteFeatures } from "./border-features.js";
import { alignmentOf, type Choice } from "./candidates.js";
import { addCompoundFeatures, addCoverageFeatures, addLetterFeatures } from "./match-features.js";
import { scoreRuns } from "./run-scores.js";

/** For each number of words, how many have their initial in the short form, in any order: "turkey herpesvirus (HVT)". */
function unorderedInitials({ letters, words }: Choice): number[] {
  let left = letters.toLowerCase();
  const counts = [0];
  for (const { lower, alias, minor } of words) {
    let at = minor ? -1 : left.indexOf(lower[0]!);
    if (at < 0 && !minor && alias) at = left.indexOf(alias);
    if (at >= 0) left = left.slice(0, at) + left.slice(at + 1);
    counts.push(letters.length - left.length);
  }
  return counts;
}

/** The best score of each of the first candidates with the short form cut once and its halves swapped: "gamma-interferon (IFN-gamma)". */
function swappedScores({ letters, words, step, candidates }: Choice, count: number): number[] {
  const short = letters.toLowerCase();
  const best: number[] = [];
  let reach = 0;
  for (let index = 0; index < count; index++) {
    const { score, isSound, length } = candidates[index]!;
    best.push(score);
    if (!isSound) reach = length;
  }
  const near = words.slice(0, reach);
  for (let cut = 1; cut < short.length; cut++) {
    const letter = short[cut];
    let head = 0;
    while (head < reach && near[head]!.lower[0] !== letter && near[head]!.alias !== letter) head++;
    if (head === reach) continue;
    const runs = scoreRuns(short.slice(cut) + short.slice(0, cut), near, step);
    for (let index = 0; index < count; index++) {
      const { length, isSound } = candidates[index]!;
      if (!isSound && length > head) best[index] = Math.max(best[index]!, runs[length - 1]!.score);
    }
  }
  return best;
}

/**
 * One row of numbers for each candidate of a choice, or for those with the ascending indexes in
 * `wanted`: its site, alignment, borders and rivals. A ranker only fits the features that it was
 * trained on, so changing them is a new format.
 */
export function rankerFeatures(
  choice: Choice,
  lexicon: Lexicon,
  wanted: readonly number[] = [...choice.candidates.keys()],
): number[][] {
  const { candidates, letters } = choice;
  const site = siteFeatures(choice, lexicon);
  const swapped = swappedScores(choice, wanted[wanted.length - 1]! + 1);
  const initials = unorderedInitials(choice);
  let best = 0;
  for (const { score } of candidates) best = Math.max(best, score);
  const rows: number[][] = [];
  for (const index of wanted) {
    const candidate = candidates[index]!;
    const { score, length } = candidate;
    const shorter = index > 0 ? candidates[index - 1] : undefined;
    const longer = index + 1 < candidates.length ? candidates[index + 1] : undefined;
    let [bestShorter, bestSwapped] = [0, 0];
    for (let before = 0; before < index; before++) {
      bestShorter = Math.max(bestShorter, candidates[before]!.score);
      bestSwapped = Math.max(bestSwapped, swapped[before]!);
    }
    const alignment = alignmentOf(choice, candidate);
    const row = site.slice();
    addLetterFeatures(row, choice, alignment);
    addCoverageFeatures(row, choice, candidate, alignment, initials[length]!);
    addCompoundFeatures(row, alignment);
    addBorderFeatures(row, choice, candidate, lexicon);
    row.push(
      score / letters.length,
      best - score,
      best / letters.length,
      swapped[index]! / letters.length,
      swapped[index]! - bestSwapped,
      index,
      score - bestShorter,
      (longer?.score ?? 0) - score,
      initials[length]! - initials[shorter?.length ?? 0]!,
      initials[longer?.length ?? 0]! - initials[length]!,
    );
    rows.push(row);
  }
  return rows;
}
