import { isAlphanumeric, isHyphen, isRomanNumeral, singularShortForm } from "@sdu/text";
import type { Lexicon } from "../lexicon.js";
import { ARTICLES, CLAUSE_WORDS, CONNECTIVES } from "../word-classes.js";
import { align, type Match } from "./align.js";
import type { Candidate, Choice } from "./candidates.js";
import { bracketStep, isWrapper, LAYOUTS } from "./site.js";
import type { Token } from "./tokens.js";

type Feature = number | boolean;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const isCapital = (character: string | undefined): boolean =>
  character !== character?.toLowerCase();
const scoreOf = (candidate: Candidate): number => candidate.matches.at(-1)!.score;

/** A coarse class of a token, ordered from a sure border of a phrase to a sure part of one. */
function classOf(token: Token | undefined): number {
  if (!token) return 0;
  if (bracketStep(token.text) !== 0) return 1;
  if (isWrapper(token.text)) return 2;
  if (token.text === ",") return 4;
  if (isHyphen(token.text)) return 11;
  if (token.text === "/") return 10;
  if (!isAlphanumeric(token.text)) return 3;
  if (ARTICLES.has(token.lower)) return 5;
  if (CLAUSE_WORDS.has(token.lower)) return 6;
  if (CONNECTIVES.has(token.lower)) return 7;
  return /^\d/.test(token.text) ? 8 : 9;
}

function siteFeatures(choice: Choice, lexicon: Lexicon): Feature[] {
  const { tokens, short, shortForm, letters } = choice;
  const lower = letters.toLowerCase();
  const capitals = count(letters, /\p{Lu}/gu);
  return [
    LAYOUTS.indexOf(choice.layout),
    choice.cued,
    letters.length,
    capitals,
    capitals / letters.length,
    count(letters, /\p{N}/gu),
    count(shortForm, / /g),
    count(shortForm, /[^\p{L}\p{N} .]/gu),
    shortForm.includes("."),
    singularShortForm(shortForm) !== shortForm,
    /^\p{Lu}\p{Ll}+$/u.test(shortForm),
    Math.max(0, ...(shortForm.match(/\p{Ll}+/gu) ?? []).map((run) => run.length)),
    isRomanNumeral(shortForm),
    capitals < 2 ? lexicon.rarity(lower) : 17,
    classOf(tokens[short.first - 1]),
    tokens[short.first - 1]?.gap === "none",
    classOf(tokens[short.last + 1]),
    tokens[short.last + 2]?.gap === "none" && isAlphanumeric(tokens[short.last + 2]!.text),
  ];
}

function matchFeatures({ letters }: Choice, { words, matches }: Candidate): Feature[] {
  const kinds: Record<Match["kind"], number> = { initial: 0, capital: 0, adjacent: 0, inner: 0 };
  let missing = letters;
  for (const match of matches.toReversed()) {
    kinds[match.kind]++;
    missing = missing.slice(0, match.letter) + missing.slice(match.letter + 1);
  }
  const first = matches[0]!;
  const written = words.map((word) => word.letters).join("");
  const lowerWritten = written.toLowerCase();
  const matchedCapitals = matches.filter((match) =>
    isCapital(words[match.word]!.letters[match.offset]),
  ).length;
  const short = letters.toLowerCase();
  const head = words[0]!;
  return [
    matches.length / letters.length,
    count(missing, /\p{Lu}/gu),
    count(missing, /\p{Ll}/gu),
    count(missing, /\p{N}/gu),
    [...missing.toLowerCase()].filter((character) => !lowerWritten.includes(character)).length,
    kinds.initial / letters.length,
    kinds.capital,
    kinds.adjacent,
    kinds.inner,
    first.letter,
    first.offset,
    head.lower[0] === short[0] || head.alias === short[0],
    short.includes(head.lower[0]!) || (head.alias !== undefined && short.includes(head.alias)),
    matchedCapitals / letters.length,
    count(written, /\p{Lu}/gu) - matchedCapitals,
    written.length / letters.length,
  ];
}

/** How many words have their initial in the short form, in any order: "turkey herpesvirus (HVT)". */
function unorderedInitials({ letters }: Choice, { words }: Candidate): number {
  let left = letters.toLowerCase();
  for (const { lower, alias, minor } of words) {
    if (!minor) left = left.replace(alias && !left.includes(lower[0]!) ? alias : lower[0]!, "");
  }
  return letters.length - left.length;
}

/** Counts by runs of joined words, since a chemical name is one word however many hyphens it has. */
function compoundFeatures({ words, matches }: Candidate): Feature[] {
  let compounds = 0;
  const compoundOf = words.map((word, index) =>
    index > 0 && !word.joined ? ++compounds : compounds,
  );
  const matched = new Set(matches.map((match) => compoundOf[match.word]));
  const skipped = new Set(
    compoundOf.filter((compound, index) => !words[index]!.minor && !matched.has(compound)),
  );
  const lead = words.slice(0, matches[0]!.word);
  return [
    skipped.size,
    compoundOf[matches[0]!.word]!,
    compounds - compoundOf[matches.at(-1)!.word]!,
    lead.filter((word) => !isAffix(word.lower)).length,
  ];
}

/** Whether a word is a number, a lone letter or a Greek one, which a name starts with but its acronym often lacks. */
function isAffix(lower: string): boolean {
  return /^(?:\d+|.|alpha|beta|gamma|delta|omega|[αβγδω])$/.test(lower);
}

/** The best score with the short form cut once and its halves swapped: "gamma-interferon (IFN-gamma)". */
function swappedScore({ letters }: Choice, candidate: Candidate): number {
  const short = letters.toLowerCase();
  let best = scoreOf(candidate);
  const isSound = candidate.matches.length === short.length && candidate.matches[0]!.offset === 0;
  for (let cut = 1; cut < short.length && !isSound; cut++) {
    if (!candidate.words.some((word) => word.lower[0] === short[cut] || word.alias === short[cut]))
      continue;
    best = Math.max(
      best,
      align(short.slice(cut) + short.slice(0, cut), candidate.words).at(-1)!.score,
    );
  }
  return best;
}

/** How a word ends, which tells verbs and adverbs from the nouns and adjectives of a name. */
function endingOf(token: Token | undefined): number {
  return [/ly$/, /ed$/, /ing$/, /[^su]s$/, /(?:al|ic|ive|ous|ar|ary|ant)$/].findIndex((ending) =>
    ending.test(token?.lower ?? ""),
  );
}

function coverageFeatures(choice: Choice, candidate: Candidate, unordered: number): Feature[] {
  const { words, matches } = candidate;
  const matched = new Set(matches.map((match) => match.word));
  const major = words.filter((word) => !word.minor);
  const skipped = words.filter((word, index) => !word.minor && !matched.has(index));
  const inside = choice.tokens.slice(candidate.first, candidate.last + 1);
  const gaps = matches.map((match, index) => match.word - (matches[index - 1] ?? match).word);
  return [
    words.length,
    major.length - choice.letters.length,
    skipped.length,
    skipped.filter((word) => word.lower.length > 2 && !/^\d/.test(word.lower)).length,
    words.length - matched.size - skipped.length,
    matches[0]!.word,
    words.length - 1 - matches.at(-1)!.word,
    Math.max(...gaps),
    unordered / choice.letters.length,
    major.length - unordered,
    inside.filter((token, index) => index > 0 && token.gap !== "none").length,
    inside.filter((token) => CLAUSE_WORDS.has(token.lower)).length,
    inside.filter((token, index) => ",:.".includes(token.text) && inside[index + 1]?.gap !== "none")
      .length,
    inside.some((token) => bracketStep(token.text) > 0 && token.gap !== "none"),
    words.some((word) => word.lower === choice.letters.toLowerCase()),
    major.filter((word) => isCapital(word.letters[0])).length / (major.length || 1),
  ];
}

function borderFeatures(
  { tokens, anchor, short }: Choice,
  candidate: Candidate,
  lexicon: Lexicon,
): Feature[] {
  const step = anchor < short.first ? -1 : 1;
  const index = step < 0 ? candidate.first : candidate.last;
  const edge = tokens[index]!;
  const outside = tokens[index + step];
  const gap = (step < 0 ? edge : outside)?.gap;
  return [
    classOf(edge),
    classOf(outside),
    classOf(tokens[anchor]),
    gap === "none",
    isCapital(edge.text[0]),
    outside !== undefined && isCapital(outside.text[0]),
    edge.text.length,
    endingOf(edge),
    endingOf(outside),
    gap === "none" && isAffix(tokens[index + 2 * step]?.lower ?? ""),
    Math.abs(anchor - (step < 0 ? short.first : short.last)),
    lexicon.rarity(edge.lower),
    outside ? lexicon.rarity(outside.lower) : 0,
    lexicon.rarity(tokens[anchor]!.lower),
    // A hard-wrapped line must read as the same text unwrapped, so only glossaries see line ends.
    tokens[short.first]!.gap === "line" && step > 0 && (gap ?? "line") === "line",
  ];
}

/**
 * One row of numbers for each candidate of a choice, or for those with the ascending indexes in
 * `wanted`: its site, alignment, borders and rivals. A ranker only fits the features that it was
 * trained on, so changing them is a new format.
 */
export function rankerFeatures(
  choice: Choice,
  lexicon: Lexicon,
  wanted: readonly number[] = [...choice.candidates.keys()],
): number[][] {
  const { candidates, letters } = choice;
  const site = siteFeatures(choice, lexicon);
  const scores = candidates.map(scoreOf);
  const best = Math.max(...scores);
  const swapped = candidates
    .slice(0, wanted.at(-1)! + 1)
    .map((candidate) => swappedScore(choice, candidate));
  const initials = (index: number): number =>
    index >= 0 && index < candidates.length ? unorderedInitials(choice, candidates[index]!) : 0;
  return wanted.map((index) => {
    const candidate = candidates[index]!;
    const score = scores[index]!;
    const own = initials(index);
    return site
      .concat(
        matchFeatures(choice, candidate),
        coverageFeatures(choice, candidate, own),
        compoundFeatures(candidate),
        borderFeatures(choice, candidate, lexicon),
        [
          score / letters.length,
          best - score,
          best / letters.length,
          swapped[index]! / letters.length,
          swapped[index]! - Math.max(0, ...swapped.slice(0, index)),
          index,
          score - Math.max(0, ...scores.slice(0, index)),
          (scores[index + 1] ?? 0) - score,
          own - initials(index - 1),
          initials(index + 1) - own,
        ],
      )
      .map(Number);
  });
}
