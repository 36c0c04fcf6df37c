import type { Span } from "./span.js";

// Repeats are bounded, so that one huge word cannot exhaust the stack of the regex engine.
const DOTTED = /(?:Ph\.D\.|(?:\p{L}\.){2,12}|(?:\p{Lu}\.){1,11}\p{Lu})(?![\p{L}\p{N}])/u;
const RUN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]{0,255}/u;
const POSSESSIVE = /(?<=[\p{L}\p{N}.)])['’]s(?![\p{L}\p{N}])/u;
const OTHER = /[^\s\u200b-\u200f\u2060]/u;
const WORD = new RegExp(
  [DOTTED, RUN, POSSESSIVE, OTHER].map((part) => part.source).join("|"),
  "gu",
);
const STARTS_ALPHANUMERIC = /^[\p{L}\p{N}]/u;

/**
 * Splits text into runs of letters and digits, dotted initialisms (`U.S.`), the possessive `'s`,
 * and single punctuation marks, in linear time. A run of over 256 characters is several words.
 */
export function splitWords(text: string): Span[] {
  const words: Span[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    words.push({ text: match[0], start: match.index, end: WORD.lastIndex });
  }
  return words;
}

/** Whether a word is made of letters or digits, rather than being a mark. */
export function isAlphanumeric(word: string): boolean {
  const code = word.charCodeAt(0);
  if (code >= 128) return STARTS_ALPHANUMERIC.test(word);
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57);
}

/** Whether a word is a hyphen, in any of the forms that word processors and PDFs give it. */
export function isHyphen(word: string): boolean {
  return word.length === 1 && "-\u2010\u2011\u2013\u2212".includes(word);
}
