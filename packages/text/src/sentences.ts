import type { Range, Span } from "./span.js";
import { splitWords } from "./words.js";

/** A sentence, with its words. Offsets index the whole text. */
export interface Sentence extends Span {
  readonly words: readonly Span[];
}

/** A stop, and perhaps a closing mark, before white space; or a blank line. */
const POSSIBLE_END =
  /[.?!…。](?: ?[)\]"'”’](?=\s)|(?=\s))|\n(?=[^\S\n]*\n)|\r(?=[^\S\r\n]*\r)|\u2029/g;
const ABBREVIATIONS =
  "al approx cf ch corp dr eq eqs fig figs inc ltd mr mrs ms prof ref refs resp sec st viz vol vs";
const ABBREVIATION = new RegExp(`(?<=\\b(?:${ABBREVIATIONS.replaceAll(" ", "|")})) ?\\.`, "iy");
/** An initial, or the end of a dotted word. */
const INITIAL = /(?<=(?<![\p{L}\p{N}])(?:\p{Lu}|\p{L}\.\p{L}))\./uy;
const LOWER_CASE_WORD = /\s{1,200}\p{Ll}{1,200}(?![\p{L}\p{N}]|\.\p{L}\.)/uy;

function isAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/**
 * The sentences of a text, or of a part of it, without the white space between them, in linear time.
 * A blank line ends a sentence; a single line break does not, since prose is often hard-wrapped.
 */
export function sentenceRanges(text: string, range?: Range): Range[] {
  const shift = range?.start ?? 0;
  const part = range ? text.slice(range.start, range.end) : text;
  const ranges: Range[] = [];
  let from = 0;
  const close = (to: number): void => {
    const sentence = part.slice(from, to).trimStart();
    const start = shift + to - sentence.length;
    if (sentence) ranges.push({ start, end: start + sentence.trimEnd().length });
    from = to;
  };
  POSSIBLE_END.lastIndex = 0;
  for (let match = POSSIBLE_END.exec(part); match; match = POSSIBLE_END.exec(part)) {
    const { index } = match;
    const end = POSSIBLE_END.lastIndex;
    const mark = part[index]!;
    const isBreak = mark === "\n" || mark === "\r" || mark === "\u2029";
    const goesOn =
      isAt(LOWER_CASE_WORD, part, end) ||
      isAt(ABBREVIATION, part, index) ||
      isAt(INITIAL, part, index);
    if (isBreak || !goesOn) close(end);
  }
  close(part.length);
  return ranges;
}

/** The sentences of a text, each with its words. */
export function splitSentences(text: string): Sentence[] {
  return sentenceRanges(text).flatMap((range) => {
    const words = splitWords(text, range);
    if (words.length === 0) return [];
    const [{ start }, { end }] = [words[0]!, words.at(-1)!];
    return [{ text: text.slice(start, end), start, end, words }];
  });
}
