import { type AlignedWord, GAINS } from "./align.js";

/** How well a short form aligns with a run of words. */
export interface RunScore {
  /** The same as that of the last match that `align` gives, or 0. */
  readonly score: number;
  /** How many characters are matched. */
  readonly matched: number;
  /** Whether the first match is a word's initial. */
  readonly startsAtInitial: boolean;
  /** Whether the first match is the short form's first character, in the run's first word. */
  readonly startsAtHead: boolean;
}

// A path's traits are packed in one integer: its matches times ONE_MATCH, and two flags.
const [AT_HEAD, AT_INITIAL, ONE_MATCH] = [1, 2, 4];
const MOST_LETTERS = 128;
/** Bounds the work on words like "aaaaaaaa". */
const MOST_MATCHES = 64;

// The best path through the words so far that uses only the first so many letters.
const bestScores = new Float64Array(MOST_LETTERS + 1);
const bestTraits = new Int32Array(MOST_LETTERS + 1);
// The matches in the present word.
const scores = new Float64Array(MOST_MATCHES);
const traits = new Int32Array(MOST_MATCHES);
const offsets = new Int32Array(MOST_MATCHES);
const ranks = new Int32Array(MOST_MATCHES);
const gains = new Float64Array(MOST_MATCHES);

/**
 * Scores the first word, the first two, and so on, in one pass: all the candidates of a site for
 * the cost of aligning one. With `step` -1, the words run from the end of the long form backwards.
 */
export function scoreRuns(short: string, words: readonly AlignedWord[], step: 1 | -1): RunScore[] {
  const length = Math.min(short.length, MOST_LETTERS);
  bestScores.fill(0, 0, length + 1);
  bestTraits.fill(0, 0, length + 1);
  // Most characters of a word are none of the letters, which one bit for each tells at once.
  let mask = 0;
  for (let at = 0; at < length; at++) mask |= 1 << short.charCodeAt(at);
  const runs: RunScore[] = [];
  for (let index = 0; index < words.length; index++) {
    const count = matchWord(short, mask, words[index]!, step, step < 0 || index === 0);
    let score = bestScores[length]!;
    let trait = bestTraits[length]!;
    for (let at = 0; at < count; at++) {
      const own = scores[at]!;
      // Going backwards, the head of this run is in the middle of the next one.
      const lasting = step < 0 ? traits[at]! & ~AT_HEAD : traits[at]!;
      const isFirstInitial = (traits[at]! & (AT_HEAD | AT_INITIAL)) === (AT_HEAD | AT_INITIAL);
      const total = step < 0 && isFirstInitial ? own + GAINS.firstLetter : own;
      if (total > score || (step < 0 && total === score)) {
        score = total;
        trait = traits[at]!;
      }
      for (let used = ranks[at]! + 1; used <= length && own > bestScores[used]!; used++) {
        bestScores[used] = own;
        bestTraits[used] = lasting;
      }
    }
    runs.push({
      score,
      matched: trait >> 2,
      startsAtInitial: (trait & AT_INITIAL) > 0,
      startsAtHead: (trait & AT_HEAD) > 0,
    });
  }
  return runs;
}

/** Finds the best path that ends at each match in a word, and returns how many matches there are. */
function matchWord(
  short: string,
  mask: number,
  word: AlignedWord,
  step: 1 | -1,
  isFirst: boolean,
): number {
  const { lower, letters } = word;
  const length = Math.min(short.length, MOST_LETTERS);
  const alias = word.alias === undefined ? -1 : word.alias.charCodeAt(0);
  let count = 0;
  for (let seen = 0; seen < lower.length; seen++) {
    const offset = step > 0 ? seen : lower.length - 1 - seen;
    const code = lower.charCodeAt(offset);
    if (offset > 0 && ((mask >>> code) & 1) === 0) continue;
    const earlier = count;
    for (let rank = 0; rank < length && count < MOST_MATCHES; rank++) {
      const letter = step > 0 ? rank : length - 1 - rank;
      const wanted = short.charCodeAt(letter);
      if (wanted !== code && (offset > 0 || wanted !== alias)) continue;
      let gain = letters.charCodeAt(offset) === code ? GAINS.inner : GAINS.capital;
      if (offset === 0) gain = word.minor ? GAINS.minorInitial : GAINS.initial;
      let score = bestScores[rank]!;
      let trait = bestTraits[rank]!;
      for (let at = 0; at < earlier; at++) {
        if (ranks[at]! >= rank) continue;
        const isInner = (step > 0 ? gain : gains[at]!) === GAINS.inner;
        const isAdjacent = offsets[at] === offset - step;
        const link = isInner ? (isAdjacent ? GAINS.adjacent : GAINS.sameWord) - GAINS.inner : 0;
        if (scores[at]! + link > score) {
          score = scores[at]! + link;
          trait = traits[at]!;
        }
      }
      const flags = (offset === 0 ? AT_INITIAL : 0) | (letter === 0 && isFirst ? AT_HEAD : 0);
      if (step < 0 || score === 0) trait = (trait & ~(AT_HEAD | AT_INITIAL)) | flags;
      if (step > 0 && flags === (AT_HEAD | AT_INITIAL)) score += GAINS.firstLetter;
      scores[count] = score + gain;
      traits[count] = trait + ONE_MATCH;
      offsets[count] = offset;
      ranks[count] = rank;
      gains[count++] = gain;
    }
  }
  return count;
}
