import { LABELS, memoize } from "@sdu/text";
import type { Lexicon } from "../lexicon.js";
import type { Passage } from "../word-tagger.js";
import { LETTER_FEATURE_SIZES, letterFeatures } from "./letter-features.js";
import { WORD_FEATURE_SIZES, wordFeatures } from "./word-features.js";

/**
 * How many values each feature of a word can take. The first is the word itself, and the next six
 * are its characters. A model only fits the features it was trained on: a change is a new format.
 */
export const COMPACT_FEATURE_SIZES: readonly number[] = [
  ...WORD_FEATURE_SIZES,
  ...LETTER_FEATURE_SIZES,
  LABELS.length,
  4,
];

/** Makes a function from a passage to a row of features for each word. */
export function compactFeaturizer(lexicon: Lexicon): (passage: Passage) => Int32Array {
  const featuresOf = memoize((word) => wordFeatures(word, lexicon));
  const width = COMPACT_FEATURE_SIZES.length;
  return ({ words, hints }) => {
    const rows = new Int32Array(words.length * width);
    const letters = letterFeatures(words);
    // In a heading or a legal notice, capitals say nothing about a word.
    const lettered = words.filter((word) => word.toLowerCase() !== word.toUpperCase());
    const shouted =
      lettered.filter((word) => word === word.toUpperCase()).length / (lettered.length || 1);
    for (const [index, word] of words.entries()) {
      rows.set(featuresOf(word), index * width);
      rows.set(letters[index]!, index * width + WORD_FEATURE_SIZES.length);
      rows[(index + 1) * width - 2] = LABELS.indexOf(hints[index]!);
      rows[(index + 1) * width - 1] = Math.floor(shouted * 3);
    }
    return rows;
  };
}
