import { type Range, splitWords, wordBounds } from "@sdu/text";
import type { FocusedText } from "./encoder.js";

/** The least distance, in words, of each place on one side of the focus. */
const DISTANCES = [1, 2, 3, 6, 14, 40];
const FARTHEST = DISTANCES.at(-1)!;
const BANDS = Uint8Array.from({ length: FARTHEST + 1 }, (_, distance) =>
  DISTANCES.findLastIndex((least) => distance >= least),
);
const FOCUS = 0;
const NO_FOCUS = 1;

/** The focus itself, a text without one, and the distances before it and after it. */
export const PLACE_COUNT: number = 2 + 2 * DISTANCES.length;

/**
 * The place of each word, given by its `wordBounds`, relative to the nearest focus. The near places
 * hold the sentence, and the last on each side holds the rest of the document.
 */
export function placesOf(bounds: readonly number[], focus: readonly Range[]): number[] {
  const count = bounds.length / 2;
  const centres: number[] = [];
  for (let index = 0, next = 0; index < count; index++) {
    while (next < focus.length && focus[next]!.end <= bounds[2 * index]!) next++;
    if (next < focus.length && focus[next]!.start < bounds[2 * index + 1]!) centres.push(index);
  }
  const places = new Array<number>(count).fill(NO_FOCUS);
  for (let index = 0, passed = 0; index < count && centres.length > 0; index++) {
    const before = passed < centres.length ? centres[passed]! - index : count;
    const after = passed > 0 ? index - centres[passed - 1]! : count;
    if (before === 0) passed++;
    const band = BANDS[Math.min(before, after, FARTHEST)]!;
    places[index] = before === 0 ? FOCUS : 2 + 2 * band + Number(after < before);
  }
  return places;
}

/** Each word of a text, with its place. */
export function placeWords({ text, focus }: FocusedText): { word: string; place: number }[] {
  const places = placesOf(wordBounds(text), focus);
  return splitWords(text).map((word, index) => ({ word: word.text, place: places[index]! }));
}
