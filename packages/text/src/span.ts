/** Half-open UTF-16 indexes into a text. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A piece of a text, such that `text.slice(start, end)` is the piece. */
export interface Span extends Range {
  readonly text: string;
}

/** A short form and its long form, both in the text. */
export interface Definition {
  readonly shortForm: Span;
  readonly longForm: Span;
  /** From 0 to 1. */
  readonly confidence: number;
}

/** The span of `text` from `start` up to, and without, `end`. */
export function spanOf(text: string, start: number, end: number): Span {
  return { text: text.slice(start, end), start, end };
}

/** Whether two ranges share a character. Ranges that only touch do not. */
export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The index of the first of these sorted ranges that ends after `offset`, or their count. */
export function indexAt(ranges: readonly Range[], offset: number): number {
  let low = 0;
  let high = ranges.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ranges[middle]!.end <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The one of these sorted, disjoint ranges that first shares a character with `range`. */
export function findOverlap<T extends Range>(ranges: readonly T[], range: Range): T | undefined {
  const candidate = ranges[indexAt(ranges, range.start)];
  return candidate && overlaps(candidate, range) ? candidate : undefined;
}

/** A copy of a string to keep. In V8 a slice is a view, which keeps its whole document in memory. */
export function detach(text: string): string {
  // V8 copies slices that are shorter than this.
  return text.length < 13 ? text : (JSON.parse(JSON.stringify(text)) as string);
}
