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
}

const GAINS = { initial: 4, minorInitial: 3, capital: 3.5, adjacent: 2.5, sameWord: 1.5, inner: 1 };
const FIRST_LETTER_BONUS = 1;
/** Bounds the work on words like "aaaaaaaa". */
const MOST_MATCHES_IN_A_WORD = 4;

/**
 * The best way to find the characters of a short form (in lower case), in order, in some words.
 * Characters may go unmatched. This widens the greedy match of Schwartz and Hearst (2003) to
 * dynamic programming over every possible match.
 */
export function align(short: string, words: readonly AlignedWord[]): Match[] {
  const matches: Match[] = [];
  let best: Match | undefined;
  for (let letter = 0; letter < short.length; letter++) {
    const character = short[letter]!;
    const earlier = matches.length;
    for (let index = 0; index < words.length; index++) {
      const word = words[index]!;
      let offset = word.alias === character ? 0 : word.lower.indexOf(character);
      for (let found = 0; offset >= 0 && found < MOST_MATCHES_IN_A_WORD; found++) {
        const match: Match = {
          letter,
          word: index,
          offset,
          kind: "inner",
          score: 0,
          previous: undefined,
        };
        extend(match, undefined, word);
        for (let before = 0; before < earlier; before++) {
          const previous = matches[before]!;
          if (previous.word < index || (previous.word === index && previous.offset < offset)) {
            extend(match, previous, word);
          }
        }
        matches.push(match);
        if (!best || match.score > best.score) best = match;
        offset = word.lower.indexOf(character, offset + 1);
      }
    }
  }
  const path: Match[] = [];
  for (let match = best; match; match = match.previous) path.push(match);
  return path.reverse();
}

/** Makes `previous` the match before `match`, if that scores more than its present one. */
function extend(match: Match, previous: Match | undefined, word: AlignedWord): void {
  let kind: Match["kind"] = "inner";
  let gain = GAINS.inner;
  if (match.offset === 0) {
    kind = "initial";
    gain = word.minor ? GAINS.minorInitial : GAINS.initial;
    if (match.letter === 0 && match.word === 0) gain += FIRST_LETTER_BONUS;
  } else if (word.letters[match.offset] !== word.lower[match.offset]) {
    kind = "capital";
    gain = GAINS.capital;
  } else if (previous?.word === match.word) {
    if (previous.offset === match.offset - 1) kind = "adjacent";
    gain = kind === "adjacent" ? GAINS.adjacent : GAINS.sameWord;
  }
  const score = (previous?.score ?? 0) + gain;
  if (score > match.score) {
    match.kind = kind;
    match.score = score;
    match.previous = previous;
  }
}
