import { isAlphanumeric, isHyphen, isRomanNumeral, singularShortForm } from "@sdu/text";
import type { Lexicon } from "../lexicon.js";
import { ARTICLES, CLAUSE_WORDS, CONNECTIVES } from "../word-classes.js";

/** How many of the lexicon's words have an embedding of their own. */
const VOCABULARY_SIZE = 8000;

const CHARACTERS = 100;
const SHAPES = [
  /^\p{Ll}+$/u,
  /^\p{Lu}\p{Ll}+$/u,
  /^\p{Lu}$/u,
  /^\p{Lu}+$/u,
  /^\p{Lu}+s$/u,
  /^\p{N}+$/u,
  /^\p{Lu}+\p{N}+$/u,
  /^[\p{Lu}\p{N}]+s?$/u,
  /^\p{Ll}+\p{Lu}+s?$/u,
  /^(?:\p{Lu}\p{Ll}{2,}){2,}$/u,
  /^\p{Lu}{2,}\p{Ll}+$/u,
  /^(?:\p{Lu}\.?)+$/u,
  /^[\p{Ll}\p{N}]+$/u,
  /^[\p{L}\p{N}]+$/u,
  /[\p{L}\p{N}]/u,
];

/** How many values each of {@link wordFeatures} can take. */
export const WORD_FEATURE_SIZES: readonly number[] = [
  VOCABULARY_SIZE + 1,
  ...new Array<number>(6).fill(CHARACTERS),
  ...[SHAPES.length + 1, 13, 8, 6, 17, 7, 7, 7, 4],
];

function characterId(character: string | undefined): number {
  if (character === undefined) return 0;
  const code = character.charCodeAt(0);
  if (code > 32 && code < 127) return code - 32;
  if (isHyphen(character)) return characterId("-");
  if (/\p{Script=Greek}/u.test(character)) return 95;
  return /\p{Lu}/u.test(character) ? 96 : /\p{L}/u.test(character) ? 97 : 98;
}

function wordClass(word: string, lower: string): number {
  const classes = [
    isRomanNumeral(word),
    ARTICLES.has(lower),
    CONNECTIVES.has(lower),
    CLAUSE_WORDS.has(lower),
    isHyphen(word),
    !isAlphanumeric(word),
  ];
  return classes.indexOf(true) + 1;
}

function shareBucket(percentage: number): number {
  return [0, 2, 10, 40, 80, 98].filter((bound) => percentage >= bound).length;
}

/** What a word shows by itself: which word it is, its first and last characters, case and shape. */
export function wordFeatures(word: string, lexicon: Lexicon): number[] {
  const lower = word.toLowerCase();
  const stem = singularShortForm(word).toLowerCase();
  const rank = lexicon.rank(isHyphen(word) ? "-" : lower);
  // Names like ImageNet are made of whole words, and acronyms like LoRA are not.
  const parts = word.match(/\p{Lu}\p{Ll}{2,}/gu) ?? [];
  const wholeWords = parts.filter((part) => lexicon.lowerShare(part.toLowerCase()) >= 50).length;
  return [
    rank <= VOCABULARY_SIZE ? rank : 0,
    ...[0, 1, 2, -3, -2, -1].map((index) => characterId(word.at(index))),
    SHAPES.findIndex((shape) => shape.test(word)) + 1,
    Math.min(12, word.length),
    Math.min(7, word.match(/\p{Lu}/gu)?.length ?? 0),
    Math.min(5, word.length - word.replace(/\p{Ll}/gu, "").length),
    lexicon.rarity(stem),
    shareBucket(lexicon.lowerShare(stem)),
    shareBucket(lexicon.upperShare(stem)),
    wordClass(word, lower),
    Math.min(3, wholeWords),
  ];
}
