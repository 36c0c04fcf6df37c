import { mayHaveInnerCapital } from "@sdu/text";
import { wordSet } from "../word-classes.js";
import { type Token, tokenAt } from "./tokens.js";

/** Words that say that a short form follows: "abbreviated as", "hereinafter referred to as". */
const NAMING = wordSet(`
  abbreviated abbreviation abbr abbrev acronym shortened short called call termed term named name
  dubbed dub coined denoted denote designated known referred refer aka a.k.a. hereafter hereinafter
  henceforth herein namely collectively viz`);

/** Words that can stand around those, and say nothing on their own. */
const FILLERS = wordSet(`
  a an the as to by or and of for in is are be will it its which that we our also so often
  commonly usually simply briefly better more widely generally sometimes formerly now here
  below each together just i.e. i.e , . : - ( "`);

/** Phrases that say that a long form follows. */
const SPELLING = [
  /^(?:, )?(?:which |that )?(?:stands?|stood|standing) for(?: :)?/,
  /^(?:, )?(?:which |that )?(?:is |was )?(?:short(?:hand)?|(?:an? |the )?(?:acronym|abbreviation|initialism)) (?:for|of)/,
  /^(?:, )?(?:which |that )?(?:shall )?(?:means?|meaning|denotes?|refers? to|abbreviates)(?= )/,
];
/** Each of those phrases has one of these words. */
const SPELLING_HEADS = wordSet(`
  stand stands stood standing short shorthand acronym abbreviation initialism mean means meaning
  denote denotes refer refers abbreviates`);
const SPELLING_STARTS = new Set([
  ...SPELLING_HEADS,
  ...wordSet(", which that is was a an the shall"),
]);
/** Every cue has one of these words. */
export const CUE_WORDS: readonly string[] = [...NAMING, ...SPELLING_HEADS];
/** The words that can stand between a cue and its short form. */
export const FILLER_WORDS: readonly string[] = [...FILLERS, "was", "shall"].filter((word) =>
  /^[a-z]+$/.test(word),
);
const LONGEST_CUE = 9;

/** How many tokens of a cue such as "hereafter the" there are, reading from `index` by `step`. */
export function namingCue(
  tokens: readonly Token[],
  index: number,
  step: 1 | -1,
): { length: number; names: boolean } {
  let length = 0;
  let names = false;
  for (; length < LONGEST_CUE; length++) {
    const token = tokenAt(tokens, index + length * step);
    if (!token || !(NAMING.has(token.lower) || FILLERS.has(token.lower))) break;
    // Capitals are a short form that happens to spell a small word: OR, AS, IT.
    if (mayHaveInnerCapital(token.text) || token.text === "A") break;
    names ||= NAMING.has(token.lower);
  }
  return { length, names };
}

/** How many tokens of a cue such as "stands for" start at `index`. */
export function spellingCue(tokens: readonly Token[], index: number): number {
  if (!SPELLING_STARTS.has(tokenAt(tokens, index)?.lower ?? "")) return 0;
  const near = tokens.slice(index, index + LONGEST_CUE).map((token) => token.lower);
  if (!near.some((word) => SPELLING_HEADS.has(word))) return 0;
  const following = near.join(" ");
  for (const phrase of SPELLING) {
    const match = phrase.exec(following);
    if (match) return match[0].split(" ").length;
  }
  return 0;
}
