import {
  findOverlap,
  isAlphanumeric,
  isRomanNumeral,
  looksLikeShortForm,
  memoize,
  type Range,
  type Span,
  singularShortForm,
} from "@sdu/text";
import { joinsNext } from "./compounds.js";
import type { Lexicon } from "./lexicon.js";
import { isFunctionWord } from "./word-classes.js";

/** What a word's shape says. An `affix` is a number or a lone letter, as in `GPT-4` and `RGB-D`. */
type Shape = "acronym" | "name" | "affix" | "ordinary" | "doubtful";

/**
 * Finds the acronyms among a sentence's marked words that are not `known`, each as its words; or
 * gives `undefined` if the network must decide.
 */
export type PlainFormFinder = (
  text: string,
  words: readonly Span[],
  place: { sentence: Range; known: readonly Range[] },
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

const INITIALS_BEFORE = /(?<=\b([A-Za-z])[a-z]{0,30}[\s-]([A-Za-z])[a-z]{0,30}\s?[-,:(]?\s?)/y;

/** Whether the ranker may have missed a long form here, which the network could find. */
function mayBeExplained(text: string, { text: head, start }: Span, end: number): boolean {
  if (text[start - 1] === "(" && text[end] === ")") return true;
  if (text.slice(end, end + 3).toUpperCase() === ` (${head[0]}`) return true;
  INITIALS_BEFORE.lastIndex = start;
  const initials = INITIALS_BEFORE.exec(text);
  return (
    initials !== null &&
    singularShortForm(head).endsWith((initials[1]! + initials[2]!).toUpperCase())
  );
}

/** Whether a formula that opened after `from` is still open at `offset`. It looks a bounded way back. */
function isInFormula(text: string, from: number, offset: number): boolean {
  const before = text.slice(Math.max(from, offset - 500), offset);
  return before.includes("$") && before.split("$").length % 2 === 0;
}

/**
 * Settles the sentences in which shape alone tells the acronyms, as the default network would: `GPU`
 * and `GPT-4` are acronyms, and `ImageNet` is not. That spares the network five sentences in six.
 */
export function plainFormFinder(lexicon: Lexicon): PlainFormFinder {
  const shape = memoize((word) => shapeOf(word, lexicon));
  return (whole, words, { sentence, known }) => {
    const forms: Span[][] = [];
    for (let first = 0; first < words.length; first++) {
      const { text } = words[first]!;
      if (!isAlphanumeric(text) || !(looksLikeShortForm(text) || joinsNext(words, first))) continue;
      if (shape(text) === "ordinary" || findOverlap(known, words[first]!)) continue;
      const shapes = [shape(text)];
      let last = first;
      for (; joinsNext(words, last); last += 2) {
        const next = words[last + 2]!;
        if (shape(next.text) === "ordinary" || findOverlap(known, next)) break;
        shapes.push(shape(next.text));
      }
      const parts = words.slice(first, last + 1);
      const isCandidate =
        parts.some((part) => looksLikeShortForm(part.text)) ||
        (text.length === 1 && looksLikeShortForm(text + (parts[2]?.text[0] ?? "")));
      if (isCandidate) {
        const isAcronym = shapes.includes("acronym");
        if (
          (isAcronym && isInFormula(whole, sentence.start, words[first]!.start)) ||
          shapes.includes("doubtful") ||
          isAcronym === shapes.includes("name")
        )
          return undefined;
        if (mayBeExplained(whole, words[first]!, words[last]!.end)) return undefined;
        if (isAcronym) forms.push(parts);
      }
      first = last;
    }
    return forms;
  };
}
