import type { Span } from "./span.js";
import { splitWords } from "./words.js";

/** A sentence, with its words. Offsets index the whole text. */
export interface Sentence extends Span {
  readonly words: readonly Span[];
}

const ABBREVIATIONS = new Set(
  "al approx cf ch corp dr eq eqs fig figs inc ltd mr mrs ms prof ref refs resp sec st viz vol vs".split(
    " ",
  ),
);
const TERMINATORS = new Set([".", "?", "!", "…", "。"]);
const CLOSERS = new Set([")", "]", '"', "'", "”", "’"]);
const BLANK_LINE = /\n[^\S\n]*\n|\r[^\S\r\n]*\r|\u2029/;
const LOWER_CASE_WORD = /^\p{Ll}+$/u;
const INITIAL = /^\p{Lu}$/u;

/**
 * Splits text into sentences in linear time. A blank line ends a sentence; a single line break
 * does not, since prose is often hard-wrapped. Pass `words` if the text is already split.
 */
export function splitSentences(
  text: string,
  words: readonly Span[] = splitWords(text),
): Sentence[] {
  const sentences: Sentence[] = [];
  let first = 0;
  for (let index = 0; index < words.length; index++) {
    if (index + 1 < words.length && !endsSentence(text, words, index)) continue;
    const { start } = words[first]!;
    const { end } = words[index]!;
    sentences.push({
      text: text.slice(start, end),
      start,
      end,
      words: words.slice(first, index + 1),
    });
    first = index + 1;
  }
  return sentences;
}

function endsSentence(text: string, words: readonly Span[], index: number): boolean {
  const word = words[index]!;
  const next = words[index + 1]!;
  if (next.start === word.end) return false;
  const isOneSpace = next.start === word.end + 1 && text.charCodeAt(word.end) === 32;
  if (!isOneSpace && BLANK_LINE.test(text.slice(word.end, next.start))) return true;
  if (word.text.length > 1) return false;
  const stop = CLOSERS.has(word.text) ? index - 1 : index;
  const mark = words[stop]?.text ?? "";
  if (!TERMINATORS.has(mark) || LOWER_CASE_WORD.test(next.text)) return false;
  const before = words[stop - 1]?.text ?? "";
  return mark !== "." || !(ABBREVIATIONS.has(before.toLowerCase()) || INITIAL.test(before));
}
