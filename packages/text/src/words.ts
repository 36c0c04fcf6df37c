import { type Range, type Span, spanOf } from "./span.js";

// Repeats are bounded, so that one huge word cannot exhaust the stack of the regex engine.
const DOTTED = /(?:Ph\.D\.|(?:\p{L}\.){2,12}|(?:\p{Lu}\.){1,11}\p{Lu})(?![\p{L}\p{N}])/u;
const RUN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]{0,255}/u;
const POSSESSIVE = /(?<=[\p{L}\p{N}.)])['’]s(?![\p{L}\p{N}])/u;
const OTHER = /[^\s\u200b-\u200f\u2060]/u;
const WORD = new RegExp(
  [DOTTED, RUN, POSSESSIVE, OTHER].map((part) => part.source).join("|"),
  "yu",
);
const STARTS_ALPHANUMERIC = /^[\p{L}\p{N}]/u;

const LONGEST_RUN = 256;
const [DOT, APOSTROPHE] = [46, 39];

/** 1 for each ASCII letter and digit. In a loop over characters, a table beats a call. */
const ASCII_ALPHANUMERIC: Uint8Array = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[A-Za-z\d]/.test(String.fromCharCode(code))),
);

/**
 * Splits text into runs of letters and digits, dotted initialisms (`U.S.`), the possessive `'s`,
 * and single punctuation marks, in linear time. A run of over 256 characters is several words.
 * With `range`, only the words that start in it.
 */
export function splitWords(text: string, range?: Range): Span[] {
  const bounds = wordBounds(text, range);
  const words: Span[] = [];
  for (let at = 0; at < bounds.length; at += 2)
    words.push(spanOf(text, bounds[at]!, bounds[at + 1]!));
  return words;
}

/** The start and the end of each of the words of `splitWords`, in one flat list. */
export function wordBounds(text: string, range?: Range): number[] {
  const bounds: number[] = [];
  const limit = range?.end ?? text.length;
  for (let start = range?.start ?? 0; start < limit; ) {
    const code = text.charCodeAt(start);
    if (code === 32 || (code >= 9 && code <= 13)) {
      start++;
      continue;
    }
    // Plain ASCII is scanned by hand, which is several times faster than the pattern.
    let end = start + 1;
    let isPlain = code < 128 && code !== APOSTROPHE;
    if (isPlain && ASCII_ALPHANUMERIC[code] === 1) {
      const most = Math.min(text.length, start + LONGEST_RUN);
      for (; end < most; end++) {
        const inner = text.charCodeAt(end);
        if (inner >= 128 || ASCII_ALPHANUMERIC[inner] === 0) break;
      }
      const next = end < text.length ? text.charCodeAt(end) : 0;
      isPlain = next < 128 && (next !== DOT || end - start > 2);
    }
    if (!isPlain) {
      WORD.lastIndex = start;
      if (!WORD.test(text)) {
        start++;
        continue;
      }
      end = WORD.lastIndex;
    }
    bounds.push(start, end);
    start = end;
  }
  return bounds;
}

/** Whether a word is made of letters or digits, rather than being a mark. */
export function isAlphanumeric(word: string): boolean {
  const code = word.charCodeAt(0);
  return code >= 128 ? STARTS_ALPHANUMERIC.test(word) : ASCII_ALPHANUMERIC[code] === 1;
}

/** Whether a word is a hyphen, in any of the forms that word processors and PDFs give it. */
export function isHyphen(word: string): boolean {
  return (
    word === "-" || (word.length === 1 && word > "~" && "\u2010\u2011\u2013\u2212".includes(word))
  );
}
