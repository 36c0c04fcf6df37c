import { type Definition, isRomanNumeral, spanOf } from "@sdu/text";
import { CONNECTIVES, isFunctionWord } from "../word-classes.js";

/** In the labelled half of MED1250, every such definition is right. */
const CONFIDENCE = 0.99;

const PLAIN_BRACKET = /\((([A-Z](?:[a-z]?[A-Z]){1,11})s?)\)/y;
const LONGEST_WORD = 40;

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** Whether a character is a space, a no-break one or a line's end. */
const isSpace = (code: number): boolean =>
  code === 32 || code === 10 || code === 13 || code === 160;

/**
 * The definition `LF (SF)` whose bracket is at `open`, if whole words' initials spell the short form
 * exactly. Most definitions are like that, and need no model. Anything unusual is left to the trees.
 */
export function spelledByInitials(text: string, open: number): Definition | undefined {
  PLAIN_BRACKET.lastIndex = open;
  const match = PLAIN_BRACKET.exec(text);
  // (II) can be a list's label.
  if (!match || isRomanNumeral(match[1]!)) return undefined;
  const letters = match[2]!;
  const end = endOfWordBefore(text, open);
  let left = letters.length;
  for (let edge = end, skipped = 0; skipped < 4; ) {
    let start = edge;
    while (start > 0 && edge - start < LONGEST_WORD && isLetter(text.charCodeAt(start - 1)))
      start--;
    if (start === edge) return undefined;
    const word = text.slice(start, edge).toLowerCase();
    const isInside = edge < end && CONNECTIVES.has(word);
    if (word.charCodeAt(0) === (letters.charCodeAt(left - 1) | 32)) {
      if (isFunctionWord(word) && !(isInside && left > 1)) return undefined;
      left--;
    } else if (isInside) skipped++;
    else return undefined;
    edge = endOfWordBefore(text, start);
    if (left === 0) {
      // After a hyphen, the long form may start earlier: non-negative matrix factorisation (NMF).
      if (
        start > 0 &&
        (!isSpace(text.charCodeAt(start - 1)) || /[-\u2010]/.test(text[edge - 1] ?? ""))
      )
        return undefined;
      const shortForm = spanOf(text, open + 1, open + 1 + match[1]!.length);
      return { shortForm, longForm: spanOf(text, start, end), confidence: CONFIDENCE };
    }
    if (edge === start && text[start - 1] === "-") edge--;
    else if (edge === start) return undefined;
  }
  return undefined;
}

/** Where the white space before `offset` starts, if it holds at most one line's end. */
function endOfWordBefore(text: string, offset: number): number {
  let start = offset;
  for (
    let lines = 0;
    start > 0 && offset - start < LONGEST_WORD && isSpace(text.charCodeAt(start - 1));
    start--
  ) {
    const endsLine = text[start - 1] === "\n" || (text[start - 1] === "\r" && text[start] !== "\n");
    if (endsLine && ++lines > 1) break;
  }
  return start;
}
