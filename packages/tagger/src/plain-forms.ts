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
import { countKinds } from "./ranker/characters.js";

/** What a word's shape says. An `affix` is a number or a lone letter, as in `GPT-4` and `RGB-D`. */
type Shape = "acronym" | "affix" | "ordinary" | "doubtful";

/** What shape says of a sentence. */
export interface PlainForms {
  /** The acronyms outside the doubts, each as its words. */
  readonly forms: readonly (readonly Span[])[];
  /** The parts of the sentence in which the network must decide, in order. */
  readonly doubts: readonly Range[];
}

/** Judges those of a sentence's marked words that are not `known`. */
export type PlainFormFinder = (
  text: string,
  words: readonly Span[],
  place: { sentence: Range; known: readonly Range[] },
) => PlainForms;

/** The characters of context that the network gets on each side: of a word's shape, and of a possible long form. */
const REACH = { shape: 30, longForm: 56 };

/** From this percentage of uses in lower case, capitals may be stress or a heading. */
const ORDINARY_SHARE = 40;

function shapeOf(word: string, lexicon: Lexicon): Shape {
  if (!looksLikeShortForm(word))
    return /^(?:\d+[a-z]?|\p{Lu}|\p{Script=Greek})$/u.test(word) ? "affix" : "ordinary";
  if (/^\d[DG]$/.test(word)) return "acronym";
  if (/^(?:II|III|VII|VIII)$/.test(word)) return "affix";
  const stem = singularShortForm(word);
  const { capitals, lower, digits } = countKinds(stem);
  // A well-known AutoML or XGBoost can be an acronym or a name.
  if (lower > 2 && /[A-Z]{2}/.test(stem) && lexicon.has(stem.toLowerCase())) return "doubtful";
  // ImageNet, CIFAR100, 7B and kW.
  if (/\p{Ll}{3}/u.test(stem) || lower > capitals || digits > 2 || capitals < 2) return "ordinary";
  // Long capitals are a word that the lexicon lacks as often as not.
  const mayBeWord =
    lower + digits === 0 &&
    (stem.length > 7 || lexicon.lowerShare(stem.toLowerCase()) >= ORDINARY_SHARE);
  return mayBeWord || isRomanNumeral(stem) ? "doubtful" : "acronym";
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

/** Adds a doubt with its context, which ends at white space, and joins it to one that it touches. */
function addDoubt(
  doubts: Range[],
  text: string,
  doubt: Range & { reach: number },
  sentence: Range,
): void {
  let start = Math.max(sentence.start, doubt.start - doubt.reach);
  let end = Math.min(sentence.end, doubt.end + doubt.reach);
  while (start > sentence.start && start < doubt.start && /\S/.test(text[start - 1]!)) start++;
  while (end < sentence.end && end > doubt.end && /\S/.test(text[end]!)) end--;
  while (doubts.length > 0 && start <= doubts.at(-1)!.end) {
    const last = doubts.pop()!;
    [start, end] = [Math.min(start, last.start), Math.max(end, last.end)];
  }
  doubts.push({ start, end });
}

/**
 * Settles the words whose shape alone tells what the default network would: `GPU` and `GPT-4` are
 * acronyms, and `ImageNet` is not. That spares the network nine sentences in ten.
 */
export function plainFormFinder(lexicon: Lexicon): PlainFormFinder {
  const shape = memoize((word) => shapeOf(word, lexicon));
  return (whole, words, { sentence, known }) => {
    const forms: Span[][] = [];
    const doubts: Range[] = [];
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
      const isAcronym = shapes.includes("acronym");
      // R&D and I/O, but also A-Z and X/Y.
      const isLetters =
        !isAcronym && parts.length > 2 && /^\p{Lu}\p{Lu}$/u.test(text + parts[2]!.text);
      const { start } = words[first]!;
      const { end } = words[last]!;
      const isOpen =
        isLetters ||
        shapes.includes("doubtful") ||
        (isAcronym && isInFormula(whole, sentence.start, start));
      const isExplained = (isOpen || isAcronym) && mayBeExplained(whole, words[first]!, end);
      if (isOpen || isExplained)
        addDoubt(
          doubts,
          whole,
          { start, end, reach: isExplained ? REACH.longForm : REACH.shape },
          sentence,
        );
      else if (isAcronym) forms.push(parts);
      first = last;
    }
    return { forms: forms.filter((parts) => !findOverlap(doubts, parts[0]!)), doubts };
  };
}
