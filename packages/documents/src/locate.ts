import type { Document } from "./document.js";

/** A place in a source file. All count from 1, and a column counts UTF-16 units. */
export interface Position {
  readonly line?: number;
  readonly column?: number;
  readonly page?: number;
}

/** Makes a function from an offset in a document's text to its place in the source. */
export function locator({ text }: Document): (offset: number) => Position {
  const starts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  return (offset) => {
    const line = starts.findLastIndex((start) => start <= offset);
    return { line: line + 1, column: offset - starts[line]! + 1 };
  };
}
