import { isAlphanumeric, isHyphen, type Span } from "@sdu/text";

/** Whether a mark joins the word at `index` to the next but one, as in `GC-MS`, `I/O` and `R&D`. */
export function joinsNext(words: readonly Span[], index: number): boolean {
  if (index < 0 || index + 2 >= words.length) return false;
  const { text, start, end } = words[index + 1]!;
  const next = words[index + 2]!;
  const touches = start === words[index]!.end && end === next.start;
  return touches && (isHyphen(text) || text === "/" || text === "&") && isAlphanumeric(next.text);
}
