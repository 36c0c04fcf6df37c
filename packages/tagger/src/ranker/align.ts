/** A word of a long form, as the alignment sees it. */
export interface AlignedWord {
  /** Its letters and digits, in their own case. */
  readonly letters: string;
  readonly lower: string;
  readonly alias: string | undefined;
  /** Whether it is a function word. */
  readonly minor: boolean;
  /** Whether it touches the word before it, as the second half of a compound does. */
  readonly joined: boolean;
}

/** A character of the short form, found in a word of the long form. */
export interface Match {
  readonly letter: number;
  readonly word: number;
  readonly offset: number;
  /** A word's initial, a capital inside a word, next to the match before it, or none of those. */
  kind: "initial" | "capital" | "adjacent" | "inner";
  /** The score of the best alignment that ends here. */
  score: number;
  previous: Match | undefined;
  /** How many matches were found before it. Of two with one score, the earlier wins. */
  readonly order: number;
  /** The match that was found before it in the same word. */
  readonly neighbour: Match | undefined;
}

/** What a match adds to the score. `firstLetter` is a bonus for starting at the very first one. */
export const GAINS = {
  initial: 4,
  minorInitial: 3,
  capital: 3.5,
  adjacent: 2.5,
  sameWord: 1.5,
  inner: 1,
  firstLetter: 1,
};
/** Bounds the work on words like "aaaaaaaa". */
const MOST_MATCHES_IN_A_WORD = 4;

/**
 * The best way to find the characters of a short form (in lower case), in order, in some words.
 * Characters may go unmatched. This widens the greedy match of Schwartz and Hearst (2003) to
 * dynamic programming over every possible match.
 */
export function align(short: string, words: readonly AlignedWord[]): Match[] {
  const latest = new Array<Match | undefined>(words.length).fill(undefined);
  let best: Match | undefined;
  let order = 0;
  for (let letter = 0; letter < short.length; letter++) {
    const character = short[letter]!;
    // The gain of a match is the same after any match in an earlier word, so only the best counts.
    let bestBefore: Match | undefined;
    for (let index = 0; index < words.length; index++) {
      const word = words[index]!;
      const earlier = latest[index];
      let offset = word.alias === character ? 0 : word.lower.indexOf(character);
      for (let found = 0; offset >= 0 && found < MOST_MATCHES_IN_A_WORD; found++) {
        const match: Match = {
          letter,
          word: index,
          offset,
          kind: "inner",
          score: 0,
          previous: undefined,
          order: order++,
          neighbour: latest[index],
        };
        extend(match, bestBefore, word);
        for (let previous = earlier; previous; previous = previous.neighbour) {
          if (previous.offset < offset) extend(match, previous, word);
        }
        latest[index] = match;
        if (!best || match.score > best.score) best = match;
        offset = word.lower.indexOf(character, offset + 1);
      }
      for (let match = earlier; match; match = match.neighbour) {
        if (!bestBefore || beats(match.score, match, bestBefore.score, bestBefore))
          bestBefore = match;
      }
    }
  }
  const path: Match[] = [];
  for (let match = best; match; match = match.previous) path.push(match);
  return path.reverse();
}

function beats(
  score: number,
  via: Match | undefined,
  rival: number,
  rivalVia: Match | undefined,
): boolean {
  return score > rival || (score === rival && via!.order < rivalVia!.order);
}

/** Makes `previous` the match before `match`, if that scores more than its present one. */
function extend(match: Match, previous: Match | undefined, word: AlignedWord): void {
  let kind: Match["kind"] = "inner";
  let gain = GAINS.inner;
  if (match.offset === 0) {
    kind = "initial";
    gain = word.minor ? GAINS.minorInitial : GAINS.initial;
    if (match.letter === 0 && match.word === 0) gain += GAINS.firstLetter;
  } else if (word.letters.charCodeAt(match.offset) !== word.lower.charCodeAt(match.offset)) {
    kind = "capital";
    gain = GAINS.capital;
  } else if (previous?.word === match.word) {
    if (previous.offset === match.offset - 1) kind = "adjacent";
    gain = kind === "adjacent" ? GAINS.adjacent : GAINS.sameWord;
  }
  const score = (previous?.score ?? 0) + gain;
  if (beats(score, previous, match.score, match.previous)) {
    match.kind = kind;
    match.score = score;
    match.previous = previous;
  }
}
