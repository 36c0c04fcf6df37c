import { isAlphanumeric, isHyphen, looksLikeShortForm } from "@sdu/text";
import { shortFormLetters } from "../ranker/letters.js";
import { CONNECTIVES } from "../word-classes.js";

/** How far from a short form a word is compared with it, in words. */
const REACH = 20;

/** How many values each feature of one side can take. */
const SIDE_SIZES = [14, 9, 3, 4, 4, 10];

/** How many values each of {@link letterFeatures} can take. */
export const LETTER_FEATURE_SIZES: readonly number[] = [...SIDE_SIZES, ...SIDE_SIZES, 5];

interface Anchor {
  readonly first: number;
  readonly last: number;
  /** In lower case. */
  readonly letters: string;
}

/** The likely short forms: acronym-like words with what hyphens join to them, and lone words in brackets. */
function findAnchors(words: readonly string[]): Anchor[] {
  const anchors: Anchor[] = [];
  const isPart = (word: string | undefined): boolean =>
    word !== undefined &&
    isAlphanumeric(word) &&
    (word.length <= 2 || /\p{N}/u.test(word) || looksLikeShortForm(word));
  for (let first = 0; first < words.length; first++) {
    const word = words[first]!;
    let last = first;
    if (isPart(word)) while (isHyphen(words[last + 1] ?? "") && isPart(words[last + 2])) last += 2;
    const text = last === first ? word : words.slice(first, last + 1).join("");
    const bracketed =
      words[first - 1] === "(" &&
      words[last + 1] === ")" &&
      text.length <= 10 &&
      /\p{L}/u.test(text);
    if (bracketed || looksLikeShortForm(text))
      anchors.push({ first, last, letters: shortFormLetters(text).toLowerCase() });
    first = last;
  }
  return anchors;
}

/** How many of the words (nearest first) it takes to hold the letters, read the same way. */
function coverLength(words: readonly string[], letters: string, step: 1 | -1): number {
  let left = letters.length;
  for (const [index, word] of words.entries()) {
    for (let seen = 0; seen < word.length && left > 0; seen++) {
      const offset = step < 0 ? word.length - 1 - seen : seen;
      const letter = step < 0 ? left - 1 : letters.length - left;
      // As in Schwartz and Hearst (2003), the first letter must start a word.
      if (word[offset] === letters[letter] && (letter > 0 || offset === 0)) left--;
    }
    if (left === 0) return index + 1;
  }
  return 0;
}

/** How many of the words it takes for their initials to spell the letters; connectives may be skipped. */
function initialsLength(words: readonly string[], letters: string, step: 1 | -1): number {
  let used = 0;
  for (const [index, word] of words.entries()) {
    if (word[0] === letters.at(step < 0 ? -1 - used : used)) used++;
    else if (!CONNECTIVES.has(word)) return 0;
    if (used === letters.length) return index + 1;
  }
  return 0;
}

/** Writes the features of the words on one side of a short form, and says how well they match it. */
function compareSide(
  lower: readonly string[],
  anchor: Anchor,
  step: 1 | -1,
  rows: number[][],
): number {
  const { letters } = anchor;
  const indexes: number[] = [];
  const edge = step < 0 ? anchor.first : anchor.last;
  for (let index = edge + step; lower[index] !== undefined && indexes.length < REACH; index += step)
    indexes.push(index);
  const words = indexes.map((index) => lower[index]!).filter(isAlphanumeric);
  const byCover = coverLength(words.slice(0, letters.length + 5), letters, step);
  const byInitials = initialsLength(words, letters, step);
  const column = step < 0 ? 0 : SIDE_SIZES.length;
  let passed = 0;
  let major = 0;
  for (const [distance, index] of indexes.entries()) {
    const word = lower[index]!;
    const counts = isAlphanumeric(word);
    const position = passed + 1;
    const covered = (length: number): number =>
      position > length || (passed === 0 && !counts) ? 0 : position === length && counts ? 1 : 2;
    const initial = counts ? word[0]! : " ";
    const expected = (skipped: number): boolean =>
      initial === letters.at(step < 0 ? -1 - skipped : skipped);
    const features = [
      Math.min(13, distance + 1),
      1 +
        Number(initial === letters[0]) +
        2 * Number(initial === letters.at(-1)) +
        4 * Number(letters.includes(initial)),
      expected(major) ? 2 : Number(expected(passed)),
      1 + covered(byCover),
      1 + covered(byInitials),
      1 + Math.max(0, Math.min(8, major - letters.length + 5)),
    ];
    const row = rows[index]!;
    // Of several short forms, a word keeps the nearest, unless only a further one's letters cover it.
    const rival = { distance: row[column]!, covered: row[column + 3]! > 1 };
    const better =
      rival.covered === covered(byCover) > 0 ? features[0]! < rival.distance : !rival.covered;
    if (rival.distance === 0 || better) row.splice(column, features.length, ...features);
    passed += Number(counts);
    major += Number(counts && !CONNECTIVES.has(word));
  }
  return byInitials > 0 ? 3 : byCover > 0 ? 2 : 1;
}

/**
 * How each word's letters relate to the nearest likely short form after it and before it, and how
 * well the words around a short form match it. These matter more than the size of the network.
 */
export function letterFeatures(words: readonly string[]): number[][] {
  const rows = words.map(() => new Array<number>(LETTER_FEATURE_SIZES.length).fill(0));
  const lower = words.map((word) => word.toLowerCase());
  for (const anchor of findAnchors(words)) {
    const match = Math.max(
      compareSide(lower, anchor, -1, rows),
      compareSide(lower, anchor, 1, rows),
    );
    for (let index = anchor.first; index <= anchor.last; index++)
      rows[index]![2 * SIDE_SIZES.length] = match;
  }
  return rows;
}
