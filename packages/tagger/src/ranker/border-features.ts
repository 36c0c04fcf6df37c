import { isAlphanumeric, isHyphen, isRomanNumeral, singularShortForm } from "@sdu/text";
import type { Lexicon } from "../lexicon.js";
import { ARTICLES, CLAUSE_WORDS, CONNECTIVES } from "../word-classes.js";
import type { Candidate, Choice } from "./candidates.js";
import { countKinds, isCapitalAt, startsWithDigit } from "./characters.js";
import { isAffix } from "./letters.js";
import { bracketStep, isWrapper, LAYOUTS } from "./site.js";
import { type Token, tokenAt } from "./tokens.js";

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A coarse class of a token, ordered from a sure border of a phrase to a sure part of one. */
function classOf(token: Token | undefined): number {
  if (!token) return 0;
  const { text, lower } = token;
  if (!isAlphanumeric(text)) {
    if (bracketStep(text) !== 0) return 1;
    if (isWrapper(text)) return 2;
    return text === "," ? 4 : text === "/" ? 10 : isHyphen(text) ? 11 : 3;
  }
  if (ARTICLES.has(lower)) return 5;
  if (CLAUSE_WORDS.has(lower)) return 6;
  if (CONNECTIVES.has(lower)) return 7;
  return startsWithDigit(text) ? 8 : 9;
}

const ENDINGS = [/ly$/, /ed$/, /ing$/, /[^su]s$/, /(?:al|ic|ive|ous|ar|ary|ant)$/];

/** How a word ends, which tells verbs and adverbs from the nouns and adjectives of a name. */
function endingOf(token: Token | undefined): number {
  const ending = token?.lower.slice(-3) ?? "";
  for (let index = 0; index < ENDINGS.length; index++)
    if (ENDINGS[index]!.test(ending)) return index;
  return -1;
}

/** The features of a short form and its surroundings, which all its candidates share. */
export function siteFeatures(choice: Choice, lexicon: Lexicon): number[] {
  const { tokens, short, shortForm, letters } = choice;
  const { capitals, digits } = countKinds(letters);
  const isPlain = shortForm === letters && capitals + digits === letters.length;
  const before = tokenAt(tokens, short.first - 1);
  const beyond = tokenAt(tokens, short.last + 2);
  let longestRun = 0;
  for (const run of (!isPlain && shortForm.match(/\p{Ll}+/gu)) || [])
    longestRun = Math.max(longestRun, run.length);
  return [
    LAYOUTS.indexOf(choice.layout),
    +choice.cued,
    letters.length,
    capitals,
    capitals / letters.length,
    digits,
    isPlain ? 0 : count(shortForm, / /g),
    isPlain ? 0 : count(shortForm, /[^\p{L}\p{N} .]/gu),
    +shortForm.includes("."),
    +(!isPlain && singularShortForm(shortForm) !== shortForm),
    +(capitals === 1 && /^\p{Lu}\p{Ll}+$/u.test(shortForm)),
    longestRun,
    +isRomanNumeral(shortForm),
    capitals < 2 ? lexicon.rarity(letters.toLowerCase()) : 17,
    classOf(before),
    +(before?.gap === "none"),
    classOf(tokenAt(tokens, short.last + 1)),
    +(beyond?.gap === "none" && isAlphanumeric(beyond.text)),
  ];
}

/** Appends the features of the two ends of a candidate, and of what lies just outside it. */
export function addBorderFeatures(
  row: number[],
  choice: Choice,
  candidate: Candidate,
  lexicon: Lexicon,
): void {
  const { tokens, anchor, short, step } = choice;
  const index = step < 0 ? candidate.first : candidate.last;
  const edge = tokens[index]!;
  const outside = tokenAt(tokens, index + step);
  const gap = (step < 0 ? edge : outside)?.gap;
  row.push(
    classOf(edge),
    classOf(outside),
    classOf(tokens[anchor]),
    +(gap === "none"),
    +isCapitalAt(edge.text, 0),
    +(outside !== undefined && isCapitalAt(outside.text, 0)),
    edge.text.length,
    endingOf(edge),
    endingOf(outside),
    +(gap === "none" && isAffix(tokenAt(tokens, index + 2 * step)?.lower ?? "")),
    Math.abs(anchor - (step < 0 ? short.first : short.last)),
    lexicon.rarity(edge.lower),
    outside ? lexicon.rarity(outside.lower) : 0,
    lexicon.rarity(tokens[anchor]!.lower),
    // A hard-wrapped line must read as the same text unwrapped, so only glossaries see line ends.
    +(tokens[short.first]!.gap === "line" && step > 0 && (gap ?? "line") === "line"),
  );
}
