import type { Document } from "@sdu/documents";
import {
  type Alignment,
  ARTICLES,
  alignmentOf,
  type Choice,
  type Lexicon,
  listChoices,
  spanOfRun,
} from "@sdu/tagger/training";
import {
  isRomanNumeral,
  meaningKey,
  type Random,
  type Range,
  shortFormKey,
  splitSentences,
} from "@sdu/text";
import { sample } from "../sampling.js";
import type { RankerExample } from "./example.js";

/** A candidate that starts as a long form should. */
interface Guess extends Range {
  /** The short form's key and the long form's. */
  readonly pair: string;
  /** Its capitals spell the short form, as authors write to show where a name comes from. */
  readonly spelled: boolean;
  /** Its initials, without those of function words, are the short form. */
  readonly initials: boolean;
}

interface Sighting {
  readonly text: string;
  readonly shortForm: Range;
  readonly key: string;
  readonly layout: Choice["layout"];
  readonly guesses: readonly Guess[];
  /** A list label or an ordinary word, with no sign of being short for anything. */
  readonly ordinary: boolean;
}

/** How many abstracts must agree on a pair for it to be taken as right. */
const AGREEMENT = 3;
/** How many agreed definitions make a short form so well known that an odd one is a false one. */
const WELL_KNOWN = 15;
/** Frequent pairs would drown the rest. */
const MOST_OF_A_KIND = 2;

/**
 * Labels the sites of unlabelled abstracts by what the corpus agrees on. The same words before the
 * same short form in several abstracts are its long form, however oddly the letters align; and a
 * well-known short form with none of its known long forms beside it is not being defined.
 * Sites about which the corpus says nothing are left out.
 */
export async function labelByConsensus(
  documents: AsyncIterable<Document>,
  options: { lexicon: Lexicon; random: Random },
): Promise<RankerExample[]> {
  const sightings: Sighting[] = [];
  const agreement = new Map<string, number>();
  for await (const { text } of documents) {
    const pairs = new Set<string>();
    for (const sentence of splitSentences(text)) {
      for (const choice of listChoices(text, sentence)) {
        const sighting = sight(text, sentence, choice, options.lexicon);
        sightings.push(sighting);
        if (!hasBrackets(choice.layout)) continue;
        for (const { pair } of sighting.guesses) pairs.add(pair);
      }
    }
    for (const pair of pairs) increment(agreement, pair);
  }
  const agreed = sightings.map((sighting) => agreedGuess(sighting, agreement));
  const fame = new Map<string, number>();
  for (const [index, { key }] of sightings.entries()) if (agreed[index]) increment(fame, key);

  const taken = new Map<string, number>();
  return sample([...sightings.entries()], Infinity, options.random).flatMap(([index, sighting]) => {
    const { text, shortForm, key, layout, guesses } = sighting;
    const guess = agreed[index] ?? guesses.find(({ spelled }) => spelled);
    if (guess) {
      const wanted = increment(taken, `${layout} ${guess.pair}`) <= MOST_OF_A_KIND;
      return wanted ? [{ text, shortForm, longForm: { start: guess.start, end: guess.end } }] : [];
    }
    const famous = (fame.get(key) ?? 0) >= WELL_KNOWN;
    // With brackets, a well-known short form beside words that start like it is often a new meaning.
    const doubtful = guesses.some(({ initials }) => initials || hasBrackets(layout));
    const negative = sighting.ordinary || (famous && !doubtful);
    return negative && increment(taken, `${layout} ${key}`) <= 10 * MOST_OF_A_KIND
      ? [{ text, shortForm }]
      : [];
  });
}

function hasBrackets(layout: Choice["layout"]): boolean {
  return layout === "bracketed" || layout === "explained";
}

function increment(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

function sight(text: string, sentence: Range, choice: Choice, lexicon: Lexicon): Sighting {
  const local = ({ start, end }: Range): Range => ({
    start: start - sentence.start,
    end: end - sentence.start,
  });
  const { shortForm, letters, layout } = choice;
  const key = shortFormKey(shortForm);
  const guesses = choice.candidates
    .map((candidate) => ({ ...candidate, ...alignmentOf(choice, candidate) }))
    .filter((candidate) => startsWell(choice, candidate))
    .map((candidate) => {
      const span = spanOfRun(text, choice.tokens, candidate);
      const capitals = candidate.words
        .map((word) => word.letters.replace(/[^\p{Lu}\d]/gu, ""))
        .join("");
      return {
        ...local(span),
        pair: meaningKey(shortForm, span.text),
        spelled: letters.length >= 3 && capitals === letters.toUpperCase(),
        initials: initialsOf(candidate).join("") === letters.toLowerCase(),
      };
    });
  const isWord = /^\p{Ll}{3,}$/u.test(shortForm) && lexicon.lowerShare(shortForm) >= 80;
  const isLabel = /^[a-e]$/.test(shortForm) || isRomanNumeral(shortForm);
  const ordinary = (isWord || isLabel) && !guesses.some(({ initials }) => initials);
  const own = text.slice(sentence.start, sentence.end);
  return {
    text: own,
    shortForm: local(spanOfRun(text, choice.tokens, choice.short)),
    key,
    layout,
    guesses,
    ordinary,
  };
}

function initialsOf({ words }: Alignment): string[] {
  return words.filter((word) => !word.minor).map((word) => word.lower[0]!);
}

function startsWell({ letters, layout }: Choice, candidate: Alignment): boolean {
  const { words, matches } = candidate;
  const short = letters.toLowerCase();
  const [first] = words;
  if (words.length > 2 && words.map((word) => word.lower[0]).join("") === short)
    return !ARTICLES.has(first!.lower);
  if (letters.length < 2 || first!.minor || words.at(-1)!.minor) return false;
  if (words.some((word) => word.lower === short)) return false;
  if (initialsOf(candidate).sort().join("") === [...short].sort().join("")) return true;
  const starts = first!.lower[0] === short[0] || first!.alias === short[0];
  // A long form that follows its short form has no fixed end, so it must use every letter.
  const enough = layout === "bracketed" ? 0.6 : 1;
  return starts && matches.length >= short.length * enough;
}

/** The longest guess that nearly all the abstracts with the most common guess share. */
function agreedGuess(
  { guesses }: Sighting,
  agreement: ReadonlyMap<string, number>,
): Guess | undefined {
  const counts = guesses.map(({ pair }) => agreement.get(pair) ?? 0);
  const least = Math.max(AGREEMENT, 0.7 * Math.max(...counts));
  return guesses.findLast((_, index) => counts[index]! >= least);
}
