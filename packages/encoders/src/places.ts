import { splitWords } from "@sdu/text";
import type { FocusedText } from "./encoder.js";

/** The least distance, in words, of each place on one side of the focus. */
const DISTANCES = [1, 2, 3, 6, 14, 40];
const FOCUS = 0;
const NO_FOCUS = 1;

/** The focus itself, a text without one, and the distances before it and after it. */
export const PLACE_COUNT: number = 2 + 2 * DISTANCES.length;

/**
 * Each word, with its place relative to the nearest focus. The near places hold the sentence, and
 * the last on each side holds the rest of the document.
 */
export function placeWords({ text, focus }: FocusedText): { word: string; place: number }[] {
  const words = splitWords(text);
  const centres: number[] = [];
  let next = 0;
  for (const [index, { start, end }] of words.entries()) {
    while (focus[next] && focus[next]!.end <= start) next++;
    if (focus[next] && focus[next]!.start < end) centres.push(index);
  }
  let passed = 0;
  return words.map(({ text: word }, index) => {
    if (centres.length === 0) return { word, place: NO_FOCUS };
    if (centres[passed] === index) {
      passed++;
      return { word, place: FOCUS };
    }
    const before = (centres[passed] ?? Infinity) - index;
    const after = index - (centres[passed - 1] ?? -Infinity);
    const band = DISTANCES.findLastIndex((least) => Math.min(before, after) >= least);
    return { word, place: 2 + 2 * band + Number(after < before) };
  });
}
