import {
  findOverlap,
  isAlphanumeric,
  isHyphen,
  isRomanNumeral,
  looksLikeShortForm,
  memoize,
  type Range,
  type Span,
  singularShortForm,
} from "@sdu/text";
import type { Lexicon } from "./lexicon.js";
import { isFunctionWord } from "./word-classes.js";

/** What a word's shape says. An `affix` is a number or a lone letter, as in `GPT-4` and `RGB-D`. */
type Shape = "acronym" | "name" | "affix" | "ordinary" | "doubtful";

/** Finds a sentence's acronyms, each as its words; or `undefined` if the network must decide. */
export type PlainFormFinder = (
  words: readonly Span[],
  defined: readonly Range[],
) => Span[][] | undefined;

/** From this percentage of uses in lower case, capitals may be stress or a heading. */
const ORDINARY_SHARE = 40;

function shapeOf(word: string, lexicon: Lexicon): Shape {
  if (!looksLikeShortForm(word)) {
    if (/^(?:\d+|[A-Z])$/.test(word)) return "affix";
    const isOrdinary = /^\p{Lu}?\p{Ll}{4,}$/u.test(word) || isFunctionWord(word);
    return isOrdinary ? "ordinary" : "doubtful";
  }
  if (/^\d[DG]$/.test(word)) return "acronym";
  if (/^\d[BKMX]$/.test(word) || /^(?:II|III|VII|VIII)$/.test(word)) return "name";
  const stem = singularShortForm(word);
  const share = lexicon.lowerShare(stem.toLowerCase());
  // ImageNet is a name, but a well-known ChatGPT or XGBoost can be either.
  if (/[a-z]{3}/.test(stem)) return share >= 0 && /[A-Z]{2}/.test(stem) ? "doubtful" : "name";
  const isPlain = stem.length <= 7 && /^[A-Z](?:[a-z\d]?[A-Z])+$/.test(stem);
  return isPlain && share < ORDINARY_SHARE && !isRomanNumeral(stem) ? "acronym" : "doubtful";
}

function joinsNext(words: readonly Span[], index: number): boolean {
  if (index + 2 >= words.length) return false;
  const mark = words[index + 1]!;
  return (
    mark.start === words[index]!.end &&
    mark.end === words[index + 2]!.start &&
    (isHyphen(mark.text) || mark.text === "/" || mark.text === "&") &&
    isAlphanumeric(words[index + 2]!.text)
  );
}

/** Whether the ranker may have missed a long form here, which the network could find. */
function mayBeExplained(words: readonly Span[], first: number, last: number): boolean {
  const { text } = words[first]!;
  const initialAt = (index: number): string | undefined => words[index]?.text[0]!.toUpperCase();
  if (initialAt(first - 1) === "(" && initialAt(last + 1) === ")") return true;
  if (initialAt(last + 1) === "(" && initialAt(last + 2) === text[0]) return true;
  // The two words before it, less one mark, could end a long form.
  const end = isAlphanumeric(words[first - 1]?.text ?? "") ? first - 1 : first - 2;
  return singularShortForm(text).endsWith(`${initialAt(end - 1)}${initialAt(end)}`);
}

/**
 * Settles the sentences in which shape alone tells the acronyms, as the default network would: `GPU`
 * and `GPT-4` are acronyms, and `ImageNet` is not. That spares the network five sentences in six.
 */
export function plainFormFinder(lexicon: Lexicon): PlainFormFinder {
  const shape = memoize((word) => shapeOf(word, lexicon));
  return (words, defined) => {
    const forms: Span[][] = [];
    let inFormula = false;
    for (let first = 0; first < words.length; first++) {
      const { text } = words[first]!;
      if (text === "$") inFormula = !inFormula;
      if (!isAlphanumeric(text) || !(looksLikeShortForm(text) || joinsNext(words, first))) continue;
      if (shape(text) === "ordinary" || findOverlap(defined, words[first]!)) continue;
      const shapes = [shape(text)];
      let last = first;
      for (; joinsNext(words, last); last += 2) {
        const next = words[last + 2]!;
        if (shape(next.text) === "ordinary" || findOverlap(defined, next)) break;
        shapes.push(shape(next.text));
      }
      const parts = words.slice(first, last + 1);
      const isCandidate =
        parts.some((part) => looksLikeShortForm(part.text)) ||
        (text.length === 1 && looksLikeShortForm(text + (parts[2]?.text[0] ?? "")));
      if (isCandidate) {
        const isAcronym = shapes.includes("acronym");
        if (inFormula || shapes.includes("doubtful") || isAcronym === shapes.includes("name"))
          return undefined;
        if (mayBeExplained(words, first, last)) return undefined;
        if (isAcronym) forms.push(parts);
      }
      first = last;
    }
    return forms;
  };
}
